"""The stages that every request goes through."""
