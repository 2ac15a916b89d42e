"""The One Letter lab."""

from wordlab.games.lists.lab.fixes import DealEvenly, DieFaces, SuggestTopics
from wordlab.games.lists.lab.glance import glance
from wordlab.games.lists.lab.scene import Sheets
from wordlab.games.lists.lab.see import TopicsByLetters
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
    edit=[TOPICS_TAB, REVIEW_TAB, table_tab("die", "Die")],
    glance=glance,
    see=[Tab("topics", "Topics × letters", TopicsByLetters), chart_tab("lists", "Lists × letters"), EDITIONS_TAB],
    fix=[
        Tab("die", "The die's faces", DieFaces),
        Tab("suggest", "Suggest topics", SuggestTopics),
        Tab("deal", "Deal lists evenly", DealEvenly),
    ],
    background=Estimates,
    after_play=[PLAYTESTS_TAB],
    opened=restore_group,
    scene=Sheets,
)
