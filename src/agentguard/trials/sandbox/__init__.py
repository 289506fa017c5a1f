"""A made-up company in memory, for agents to act on. Only the sandbox runs anything for real."""
