"""The built-in games: a folder and a line for each."""

from wordlab.core.registry import announce

announce("topics", "wordlab.games.topics:KIND")
announce("syllables", "wordlab.games.syllables:KIND")
announce("tiles", "wordlab.games.routes:KIND")
announce("letters", "wordlab.games.letters:KIND", exports=["suggest_tiles"])
announce("lists", "wordlab.games.lists:KIND")
