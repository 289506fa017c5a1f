"""JSON Schema validation, offline and bounded in cost."""
