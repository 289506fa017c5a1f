"""Follows a shell script without running it. The modules load on first use."""
