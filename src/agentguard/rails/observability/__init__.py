"""Logs, spans and metrics of the rails."""
