"""One HTML file that plays a deck anywhere, with no network, server or Python."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
