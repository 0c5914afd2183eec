"""`wped serve`: worker processes, upload handling and reloading around the Flask app."""
