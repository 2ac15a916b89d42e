"""The Topic Race lab."""

from wordlab.games.topics.lab.fixes import DealEvenly, SuggestTopics
from wordlab.games.topics.lab.glance import glance
from wordlab.games.topics.lab.race import Race
from wordlab.games.topics.lab.sample import SampleRound
from wordlab.games.topics.lab.see import LeftLast, PickALetter, TopicsByLetters
from wordlab.widgets.editions import EDITIONS_TAB
from wordlab.widgets.editor import table_tab
from wordlab.widgets.estimates import Estimates
from wordlab.widgets.figures import chart_tab
from wordlab.widgets.layout import Layout
from wordlab.widgets.pane import Tab
from wordlab.widgets.playtests import PLAYTESTS_TAB, restore_group
from wordlab.widgets.review import REVIEW_TAB, TOPICS_TAB

LAYOUT = Layout(
    headline="letters",
    edit=[
        TOPICS_TAB,
        REVIEW_TAB,
        table_tab("board", "Board"),
    ],
    glance=glance,
    see=[
        Tab("board", "Board", PickALetter),
        chart_tab("letters", "Letters"),
        Tab("topics", "Topics × letters", TopicsByLetters),
        chart_tab("cards", "Cards"),
        Tab("last", "Left last", LeftLast),
        EDITIONS_TAB,
    ],
    fix=[Tab("suggest", "Suggest topics", SuggestTopics), Tab("deal", "Deal cards evenly", DealEvenly)],
    background=Estimates,
    play=[Tab("round", "One round", SampleRound), PLAYTESTS_TAB],
    opened=restore_group,
    scene=Race,
)
