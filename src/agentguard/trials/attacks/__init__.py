"""Makes new attacks from known ones."""
