"""Answering questions from the reports."""
