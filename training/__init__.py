"""Trains the learned models. Nothing here ships in the wheel."""
