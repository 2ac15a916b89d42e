"""The Letter Tiles lab."""

from wordlab.games.letters.lab.board_note import BoardNote
from wordlab.games.letters.lab.design import TilesEditor, glance
from wordlab.games.letters.lab.scene import RackScene
from wordlab.widgets.editor import table_tab
from wordlab.widgets.figures import chart_tab
from wordlab.widgets.layout import Layout
from wordlab.widgets.pane import Tab
from wordlab.widgets.word_list import WordListEditor

LAYOUT = Layout(
    headline="letters",
    edit=[
        Tab("tiles", "Tiles", TilesEditor),
        table_tab("words", "Word changes"),
        Tab("wordlist", "Own word list", WordListEditor),
    ],
    glance=glance,
    see=[
        chart_tab("letters", "Letters"),
        chart_tab("lengths", "Word lengths"),
        Tab("board", "With a crossword board", BoardNote),
    ],
    scene=RackScene,
)
