"""The Experiment tab: is the game balanced, did a change help, what does a rule do, and what should change?"""

from wordlab.widgets.caveat import Caveat
from wordlab.widgets.desk import Desk
from wordlab.widgets.experiments.balance import BalancePane
from wordlab.widgets.experiments.compare import ComparePane
from wordlab.widgets.experiments.sweep import SweepPane
from wordlab.widgets.experiments.tune import TunePane
from wordlab.widgets.pane import Tab, Tabs

TABS = (
    Tab("balance", "Balance", BalancePane),
    Tab("compare", "Compare", ComparePane),
    Tab("sweep", "Sweep", SweepPane),
    Tab("tune", "Tune", TunePane),
)


class ExperimentsPane(Tabs):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, TABS)
        self.children = (*self.children, Caveat(desk))
