"""The stored form of a wiki: manifest, SQL database, trie and arrays."""
