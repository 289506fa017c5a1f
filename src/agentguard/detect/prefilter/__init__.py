"""The one scan of each event, which selects the detectors that need to run."""
