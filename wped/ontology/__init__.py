"""Rule trees that turn what a page says about itself into types."""
