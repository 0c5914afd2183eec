"""Tell Me More: what other reports of a story add. The stages are listed in `pipeline`."""
