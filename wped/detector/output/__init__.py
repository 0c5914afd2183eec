"""Building and serialising the reply."""
