"""What a text asks for, and the identifiers that it names."""
