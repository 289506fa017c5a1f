"""Runs Colang 1.0 flows, as dialogs and as rails."""
