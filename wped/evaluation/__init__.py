"""Scoring WPED against labelled text."""
