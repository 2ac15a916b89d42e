"""The Air Routes lab."""

from wordlab.charts.routes import CHARTS
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.figures import chart_pane
from wordlab.widgets.layout import Layout
from wordlab.widgets.routes.airports import AirportPicker, AirportsEditor, ReplaceAirports
from wordlab.widgets.routes.editors import RoutesEditor, TagsEditor, glance
from wordlab.widgets.routes.first_drops import FirstDrops
from wordlab.widgets.routes.remedies import remedy
from wordlab.widgets.routes.scene import AirScene
from wordlab.widgets.routes.whole_class import WholeClass
from wordlab.widgets.word_list import WordListEditor

LAYOUT = Layout(
    headline="letters",
    edit={
        "Tags": TagsEditor,
        "Airports": AirportsEditor,
        "Real airports": AirportPicker,
        "Routes": RoutesEditor,
        "Word changes": lambda desk: TableEditor(desk, "words"),
        "Own word list": WordListEditor,
    },
    glance=glance,
    see={"Airports × letters": FirstDrops}
    | {chart.label: chart_pane(chart.name) for chart in CHARTS if not chart.simulated},
    fix={"Replace airports": ReplaceAirports},
    remedy=remedy,
    scene=AirScene,
    whole_class=WholeClass,
)
