"""The grids of topics and of answers, whose edits carry over to each other."""

from collections.abc import Mapping, Sequence

from wordlab.core.answers.own_lists import moving, striking
from wordlab.core.answers.renaming import Renaming, renamings
from wordlab.core.answers.review import standing
from wordlab.core.answers.sources import own_answers
from wordlab.core.deck import Deck
from wordlab.core.kind import coverage
from wordlab.core.profile import Profile
from wordlab.core.proposals import Proposal
from wordlab.core.tables import Row
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.estimates import pending
from wordlab.widgets.review.topics import TO_REVIEW


def topic_notes(deck: Deck, profile: Profile) -> Mapping[str, Sequence[float | str | None]]:
    """Beside each topic: how many letters a player finds, and where its answers come from."""
    topics = [row["topic"] for row in deck.stored()]
    waiting = set(pending(deck))
    ready = deck.with_table([topic for topic in topics if topic not in waiting]) if waiting else deck
    letters = coverage(ready, profile).sum(axis=1, min_count=1).dropna().round(1).to_dict()
    sources = {topic: "pending" if topic in waiting else standing(deck, topic) for topic in topics if topic}
    return {
        "letters": [letters.get(topic) for topic in topics],
        "source": [sources.get(topic, "") for topic in topics],
    }


class TopicsGrid(TableEditor):
    """Renaming a topic carries its answers."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, desk.deck.spec.table().name, topic_notes)
        self.grid.flagged = TO_REVIEW

    def keep(self, deck: Deck, what: str) -> None:
        renamed = renamings(self.desk.deck, deck)
        for renaming in renamed:
            deck = moving(deck, renaming.old, renaming.new)
        self.desk.edit(deck, what)
        for renaming in renamed:
            if not renaming.alike:
                self._ask_about(renaming)

    def _ask_about(self, renaming: Renaming) -> None:
        deck = self.desk.deck
        parting = Proposal(deck, moving(deck, renaming.new, renaming.old), "leave the answers with the old topic")
        question = f"“{renaming.new}” now has the answers to “{renaming.old}”. Is it the same topic?"
        self.desk.notices.ask(question, {"Yes": lambda: None, "No, it is new": lambda: self.desk.apply(parting)})


class AnswersGrid(TableEditor):
    """Deleting a learnt word strikes it, or the same rounds would teach it again."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "answers")

    def keep(self, deck: Deck, what: str) -> None:
        for row in self.desk.deck.rows("answers"):
            if row["rounds"] and row["said"] and not _holds(deck, row):
                deck = striking(deck, row["topic"], row["word"])
        self.desk.edit(deck, what)


def _holds(deck: Deck, learnt: Row) -> bool:
    """Whether a learnt word is still there, or else has gone with all else that its topic learnt."""
    own = own_answers(deck, learnt["topic"])
    return any(row.word == learnt["word"] for row in own) or not any(row.rounds for row in own)
