"""Fits the detector's model to a corpus's own links."""
