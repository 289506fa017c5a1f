"""Checks what a coding agent will load: instructions, skills, hooks and MCP configurations."""
