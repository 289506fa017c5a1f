"""Routes that need no upstream."""
