"""The guard behind a Unix socket."""
