"""The Air Routes lab."""

from wordlab.charts.routes import CHARTS
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.figures import chart_pane
from wordlab.widgets.layout import Layout
from wordlab.widgets.routes.editors import AirportPicker, RoutesEditor, TagsEditor, airport_notes, glance
from wordlab.widgets.routes.first_drops import FirstDrops
from wordlab.widgets.routes.scene import AirScene
from wordlab.widgets.routes.whole_class import WholeClass

LAYOUT = Layout(
    headline="letters",
    edit={
        "Tags": TagsEditor,
        "Airports": lambda desk: TableEditor(desk, "airports", airport_notes),
        "Real airports": AirportPicker,
        "Routes": RoutesEditor,
        "Words": lambda desk: TableEditor(desk, "words"),
        "Word list": lambda desk: TableEditor(desk, "wordlist"),
    },
    glance=glance,
    see={"Airports × letters": FirstDrops}
    | {chart.label: chart_pane(chart.name) for chart in CHARTS if not chart.simulated},
    scene=AirScene,
    whole_class=WholeClass,
)
