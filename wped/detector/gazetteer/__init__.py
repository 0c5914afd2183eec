"""Watch lists: users' own entities, aliases and blocked names."""
