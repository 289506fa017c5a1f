"""The grammar of Colang 2.x."""
