"""Fitting the span model to the links and capitals of the dump's own articles."""
