"""Syllable Chain's charts."""

from wordlab.games.syllables.charts import deck, runs

CHARTS = (*deck.CHARTS, *runs.CHARTS)
