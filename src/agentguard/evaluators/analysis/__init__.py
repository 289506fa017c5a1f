"""What several rules need to know about a tool, a call or a result."""
