"""Fitting the type classifier to a dump's own links."""
