"""DBpedia Spotlight's REST protocol, so that its clients work with only the address changed."""
