"""Commands that build, inspect and export a corpus."""
