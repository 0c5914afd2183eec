"""Ranking the candidates of each mention cluster."""
