"""The built-in rails. They are plain Python, so using them needs no Colang interpreter."""
