"""Corpus statistics for words and surface forms."""
