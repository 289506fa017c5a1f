"""Hooks for coding agents. Nothing here is imported early, since each event starts a process."""
