"""Decoding, reading and writing files."""
