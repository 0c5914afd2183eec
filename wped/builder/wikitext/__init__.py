"""Extracting links, categories and prose from wikitext."""
