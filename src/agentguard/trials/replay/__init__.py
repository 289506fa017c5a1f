"""Attacks a policy with the user's own recorded runs, and needs no model."""
