"""Queries against a corpus without a text: by id, by prefix, and by bare name."""
