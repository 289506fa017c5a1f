"""Finds text that tries to steer a model: a trained model scores it, and phrases name its tactics."""
