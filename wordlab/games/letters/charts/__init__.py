"""Letter Tiles' charts."""

from wordlab.charts.base import Chart
from wordlab.games.letters.charts import racks, runs
from wordlab.games.letters.engine.racks import coverage, word_lengths
from wordlab.games.letters.engine.worth import tile_worth

CHARTS = (
    Chart("letters", "Letters", coverage, racks.draw_letters),
    Chart("lengths", "Word lengths", word_lengths, racks.draw_lengths),
    Chart("held", "Turns held", tile_worth, runs.draw_held, simulated=True),
    Chart("worth", "Real worth", tile_worth, runs.draw_worth, simulated=True),
)
