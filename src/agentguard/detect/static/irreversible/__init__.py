"""Commands that cannot be undone: the tables, the patterns in them, and deletes through HTTP APIs."""
