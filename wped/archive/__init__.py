"""Tagging tables, exports and directories of documents, with one output row per mention."""
