"""The user's own agent: its tools, its HTTP interface, and the record of its calls."""
