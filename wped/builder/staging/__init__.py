"""Converting dump shards to flat files of pages, links and prose."""
