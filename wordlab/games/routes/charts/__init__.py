"""Air Routes' charts."""

from wordlab.charts.base import Chart
from wordlab.games.routes.charts import closures, drops, reach, runs, tags
from wordlab.games.routes.engine.coverage import coverage

CHARTS = (
    Chart("letters", "Letters", drops.letters, drops.draw_letters),
    Chart("airports", "Dead airports", coverage, drops.draw_airports),
    Chart("chains", "Chains of drops", drops.chains, drops.draw_chains),
    Chart("hands", "Dead hands", drops.dead_hands, drops.draw_dead_hands),
    Chart("points", "Points", tags.points, tags.draw_points),
    Chart("vowels", "Vowels", tags.vowels, tags.draw_vowels),
    Chart("reach", "Reach", reach.reach, reach.draw_reach),
    Chart("stalemates", "Stalemates", runs.stuck_letters, runs.draw_stalemates, simulated=True),
    Chart("scores", "Scores", runs.scores, runs.draw_scores, simulated=True),
    Chart("leftovers", "Leftover tags", runs.leftovers, runs.draw_leftovers, simulated=True),
    Chart("unvisited", "Unvisited", runs.unvisited, runs.draw_unvisited, simulated=True),
    Chart("closures", "Closures", closures.closures, closures.draw_closures, simulated=True, slow=True),
)
