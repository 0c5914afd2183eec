"""Predicting the root type of a name from its spelling and its contexts."""
