"""Loading the text of reports."""
