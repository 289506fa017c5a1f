"""Decides what came of a run."""
