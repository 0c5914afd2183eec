"""Comparing a report with earlier reports."""
