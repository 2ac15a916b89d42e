"""One place to review a deck's answers, in any game of topics."""

from wordlab.widgets.desk import Desk
from wordlab.widgets.pane import Tab, Tabs
from wordlab.widgets.review.assistant import AskAnAssistant
from wordlab.widgets.review.grids import AnswersGrid, TopicsGrid
from wordlab.widgets.review.topics import TopicByTopic


class Review(Tabs):
    def __init__(self, desk: Desk) -> None:
        views = [
            Tab("topics", "Topic by topic", TopicByTopic),
            Tab("assistant", "Ask an assistant", AskAnAssistant),
            Tab("table", "All in a table", AnswersGrid),
        ]
        super().__init__(desk, views)
        self.page.add_class("wl-review-views")

    def show_row(self, row: int) -> None:
        """Put the cursor on a row of the answers table."""
        self.reveal("table").show_row(row)


# A game's Layout.edit starts with these two. Findings find them by their ids, which are their tables' names.
TOPICS_TAB = Tab("topics", "Topics", TopicsGrid)
REVIEW_TAB = Tab("answers", "Review", Review)
