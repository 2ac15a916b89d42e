"""The Syllable Chain lab."""

from wordlab.widgets.editor import TableEditor
from wordlab.widgets.figures import chart_pane
from wordlab.widgets.layout import Layout
from wordlab.widgets.syllables.design import AddAndCut, SyllableWords, glance, notes
from wordlab.widgets.syllables.drafting import Drafting
from wordlab.widgets.syllables.hands import ClassRound, DealAHand
from wordlab.widgets.syllables.remedies import remedy
from wordlab.widgets.syllables.scene import SyllableScene
from wordlab.widgets.word_list import WordListEditor

LAYOUT = Layout(
    headline="leads",
    edit={
        "Cards": lambda desk: TableEditor(desk, "cards", notes),
        "Draft from words": Drafting,
        "Word changes": lambda desk: TableEditor(desk, "words"),
        "Own word list": WordListEditor,
    },
    glance=glance,
    see={
        "Words": SyllableWords,
        "Add and cut": AddAndCut,
        "Leads": chart_pane("leads"),
        "Copies": chart_pane("copies"),
        "Starts and ends": chart_pane("places"),
        "Joins": chart_pane("joins"),
        "Alphabet": chart_pane("letters"),
        "Common words": chart_pane("common"),
    },
    fix={"Add and cut": AddAndCut},
    remedy=remedy,
    play={"Deal me a hand": DealAHand},
    scene=SyllableScene,
    whole_class=ClassRound,
)
