"""Digests and HTML export."""
