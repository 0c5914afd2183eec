"""Clustering the mentions that refer to one entity."""
