"""The Syllable Chain lab."""

from wordlab.games.syllables.lab.add_and_cut import AddAndCut
from wordlab.games.syllables.lab.design import SyllableWords, glance, notes
from wordlab.games.syllables.lab.drafting import Drafting
from wordlab.games.syllables.lab.hands import DealAHand
from wordlab.games.syllables.lab.scene import SyllableScene
from wordlab.widgets.editor import table_tab
from wordlab.widgets.figures import chart_tab
from wordlab.widgets.layout import Layout
from wordlab.widgets.pane import Tab
from wordlab.widgets.word_list import WordListEditor

LAYOUT = Layout(
    headline="leads",
    edit=[
        table_tab("cards", "Cards", notes),
        Tab("draft", "Draft from words", Drafting),
        table_tab("words", "Word changes"),
        Tab("wordlist", "Own word list", WordListEditor),
    ],
    glance=glance,
    see=[
        Tab("words", "Words", SyllableWords),
        Tab("add-and-cut", "Add and cut", AddAndCut),
        chart_tab("leads", "Leads"),
        chart_tab("copies", "Copies"),
        chart_tab("places", "Starts and ends"),
        chart_tab("joins", "Joins"),
        chart_tab("letters", "Alphabet"),
        chart_tab("common", "Common words"),
    ],
    fix=[Tab("add-and-cut", "Add and cut", AddAndCut)],
    play=[Tab("hand", "Deal me a hand", DealAHand)],
    scene=SyllableScene,
)
