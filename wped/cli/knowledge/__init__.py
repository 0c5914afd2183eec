"""Commands that query a corpus by name or id."""
