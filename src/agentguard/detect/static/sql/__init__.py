"""Static analysis of SQL."""
