"""Topic Race's charts."""

from wordlab.games.topics.charts.cards import CARDS, TOPICS
from wordlab.games.topics.charts.left_last import LEFT_LAST
from wordlab.games.topics.charts.spaces import BOARD, LETTERS

CHARTS = (LETTERS, BOARD, TOPICS, CARDS, LEFT_LAST)
