"""The Topic Race lab."""

from wordlab.widgets.editor import TableEditor
from wordlab.widgets.figures import chart_pane
from wordlab.widgets.layout import Layout
from wordlab.widgets.topics.edit import AnswersEditor, glance, topic_notes
from wordlab.widgets.topics.estimates import Estimates
from wordlab.widgets.topics.fixes import DealEvenly, SuggestTopics
from wordlab.widgets.topics.playtests import PlaytestsPane, restore_group
from wordlab.widgets.topics.race import Race
from wordlab.widgets.topics.remedies import remedy
from wordlab.widgets.topics.rounds import ClassRound, SampleRound
from wordlab.widgets.topics.see import LeftLast, PickALetter, TopicsByLetters

LAYOUT = Layout(
    headline="letters",
    edit={
        "Topics": lambda desk: TableEditor(desk, "topics", topic_notes),
        "Answers": AnswersEditor,
        "All your answers": lambda desk: TableEditor(desk, "answers"),
        "Board": lambda desk: TableEditor(desk, "board"),
    },
    glance=glance,
    see={
        "Board": PickALetter,
        "Letters": chart_pane("letters"),
        "Topics × letters": TopicsByLetters,
        "Cards": chart_pane("cards"),
        "Left last": LeftLast,
    },
    fix={"Suggest topics": SuggestTopics, "Deal cards evenly": DealEvenly},
    remedy=remedy,
    background=Estimates,
    play={"One round": SampleRound, "Playtests": PlaytestsPane},
    opened=restore_group,
    scene=Race,
    whole_class=ClassRound,
)
