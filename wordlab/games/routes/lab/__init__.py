"""The Air Routes lab."""

from wordlab.games.routes.charts import CHARTS
from wordlab.games.routes.lab.airports import AirportPicker, AirportsEditor, ReplaceAirports
from wordlab.games.routes.lab.editors import RoutesEditor, TagsEditor, glance
from wordlab.games.routes.lab.first_drops import FirstDrops
from wordlab.games.routes.lab.table.scene import AirScene
from wordlab.widgets.editor import table_tab
from wordlab.widgets.figures import chart_tab
from wordlab.widgets.layout import Layout
from wordlab.widgets.pane import Tab
from wordlab.widgets.word_list import WordListEditor

LAYOUT = Layout(
    headline="letters",
    edit=[
        Tab("tags", "Tags", TagsEditor),
        Tab("airports", "Airports", AirportsEditor),
        Tab("real-airports", "Real airports", AirportPicker),
        Tab("routes", "Routes", RoutesEditor),
        table_tab("words", "Word changes"),
        Tab("wordlist", "Own word list", WordListEditor),
    ],
    glance=glance,
    see=[
        Tab("first-drops", "Airports × letters", FirstDrops),
        *(chart_tab(chart.name, chart.label) for chart in CHARTS if not chart.simulated),
    ],
    fix=[Tab("replace", "Replace airports", ReplaceAirports)],
    scene=AirScene,
)
