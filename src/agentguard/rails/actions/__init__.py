"""Python functions that flows call, and what they return."""
