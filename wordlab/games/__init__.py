"""The built-in games. Each loads when a deck of its kind is first needed."""

from wordlab.core.registry import announce


def _topics() -> object:
    from wordlab.games.topics.kind import KIND

    return KIND


def _syllables() -> object:
    from wordlab.games.syllables.kind import KIND

    return KIND


def _tiles() -> object:
    from wordlab.games.routes.kind import KIND

    return KIND


announce(topics=_topics, syllables=_syllables, tiles=_tiles)
