"""Entity ids that derive from a name."""

from wped.text.normalization import normalize_name


def build_name_id(name: str) -> str:
    """Return the id of an entity that has no page."""
    return "name:" + normalize_name(name).lower()
