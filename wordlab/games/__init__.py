"""The built-in games: a folder and a line for each."""

from importlib.util import find_spec

from wordlab.core.registry import announce

HOMES: dict[str, list[str]] = {}  # the public names that belong to one game, by their module

announce("topics", "wordlab.games.topics:KIND")
announce("syllables", "wordlab.games.syllables:KIND")
announce("tiles", "wordlab.games.routes:KIND")
if find_spec("wordlab.games.letters"):  # its public name goes when its folder does
    announce("letters", "wordlab.games.letters:KIND")
    HOMES["games.letters.engine.suggestions"] = ["suggest_tiles"]
announce("lists", "wordlab.games.lists:KIND")
