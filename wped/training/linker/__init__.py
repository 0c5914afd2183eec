"""Fitting the `context` linker to a dump's own links."""
