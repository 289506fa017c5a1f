"""The `protect` decorator."""
