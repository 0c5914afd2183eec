"""Download, read dumps, parse wikitext, aggregate, write a corpus."""
