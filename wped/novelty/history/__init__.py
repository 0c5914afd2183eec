"""The items of the reports read so far."""
