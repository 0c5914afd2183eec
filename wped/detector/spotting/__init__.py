"""Finding mention spans in a document."""
