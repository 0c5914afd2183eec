"""Reading XML and SQL dumps, and the site information that describes them."""
