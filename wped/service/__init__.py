"""The HTTP service: `wped.service.app.create_app` makes the Flask app that `wped serve` runs."""
