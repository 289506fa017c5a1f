"""Normalises, decodes and rewrites text."""
