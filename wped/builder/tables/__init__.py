"""Aggregating staged files in DuckDB, and writing the corpus from the result."""
