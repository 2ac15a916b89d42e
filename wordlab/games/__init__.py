"""The built-in games. Each loads when a deck of its kind is first needed."""

from wordlab.core.registry import BUILT_IN

PACKAGES = {"topics": "topics", "syllables": "syllables", "tiles": "routes"}  # each kind's name in every layer

BUILT_IN.update({kind: f"wordlab.games.{package}.kind" for kind, package in PACKAGES.items()})
