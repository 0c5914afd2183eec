"""Matching entities across documents."""
