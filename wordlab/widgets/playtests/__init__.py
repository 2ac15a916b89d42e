"""Playtests in the lab of any game of topics. A Layout takes `play=[..., PLAYTESTS_TAB], opened=restore_group`."""

from wordlab.widgets.pane import Tab
from wordlab.widgets.playtests.keeping import restore_group
from wordlab.widgets.playtests.pane import PlaytestsPane

__all__ = ["PLAYTESTS_TAB", "restore_group"]

PLAYTESTS_TAB = Tab("playtests", "Playtests", PlaytestsPane)
