"""Pure functions of a text and its language."""
