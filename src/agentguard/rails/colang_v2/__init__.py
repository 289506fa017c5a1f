"""Colang 2.x behind the rails pipeline."""
