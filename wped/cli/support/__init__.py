"""Options and input loops that several commands share."""
