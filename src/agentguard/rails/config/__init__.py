"""A rails configuration: its keys, its folder and the checks that it passes at load."""
