"""Analysis of one report, independent of the history."""
