"""Spot names, merge with a recogniser, choose pages, consolidate."""
