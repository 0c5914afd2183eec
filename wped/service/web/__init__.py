"""The web pages, which hold no data and call the same API as any other client."""
