"""From the bytes of a trace file to JSON values with line numbers."""
