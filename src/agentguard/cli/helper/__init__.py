"""The process that answers installed hooks, so that an event need not wait for imports."""
