"""What every game shares.

Start with `deck` (a game's tables and rules, as a value), `kind` (how a game declares itself) and `game` (how one
is played). `tables`, `rules`, `look` and `editions` are the parts of a deck; `findings` and `proposals` are how it
gets better; `answers` and `playtests` serve games of topics.
"""
