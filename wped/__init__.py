"""WPED finds the people, places and organisations in a text and ties each to its Wikipedia page."""

lazy from wped.api import Detector
lazy from wped.builder.build import build
lazy from wped.client import Client
lazy from wped.consolidation.consolidator import Consolidator
lazy from wped.errors import WpedError
lazy from wped.novelty.reader import TellMeMore

__version__ = "0.1.0"
__all__ = ["Client", "Consolidator", "Detector", "TellMeMore", "WpedError", "build"]
