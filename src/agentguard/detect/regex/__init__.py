"""Regular expressions that run in linear time, and the scanner that tries many at once."""
