"""Finds canaries, system prompts and data in links on their way out."""
