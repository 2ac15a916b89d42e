"""Keeping what is played in the lab, so that the playtests hold what happened and nothing else."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from time import monotonic

from wordlab.core.errors import DeckError
from wordlab.core.playtests.fitting import fit_group
from wordlab.core.playtests.opinions import fun_by_topic
from wordlab.core.playtests.rounds import LONGEST_GAME, Playtests, TimedGame
from wordlab.core.profile import Profile
from wordlab.files.playtests import PlaytestFile
from wordlab.widgets.desk import Desk
from wordlab.widgets.play.match import Match

LONGEST_LULL = 300  # seconds. A table that does nothing for longer has taken a break.


def file_of(desk: Desk) -> PlaytestFile:
    return PlaytestFile(desk.store.path, desk.store.edition)


def new_id() -> str:
    return secrets.token_hex(6)


def fun_of(desk: Desk) -> dict[str, float]:
    """Each rated topic's fun, from 1 to 5."""
    with suppress(DeckError):  # the Playtests tab says what is wrong with the file
        return fun_by_topic(file_of(desk).read().ratings)
    return {}


def restore_group(desk: Desk) -> None:
    """Design for the group that was fitted to this deck's playtests, if the lab was doing so."""
    with suppress(DeckError):
        kept = file_of(desk).read()
        if kept.profile and kept.rounds:
            desk.profile = kept.profile


def is_keeping(desk: Desk) -> bool:
    return desk.recall("keep-rounds") is not False


def set_keeping(desk: Desk, on: bool) -> None:
    desk.remember("keep-rounds", on)


def forget(desk: Desk, ids: Collection[str]) -> None:
    file = file_of(desk)
    before = file.read()
    if before.ids & set(ids):
        file.drop(ids)
        refit(desk, before.profile)


def refit(desk: Desk, group: Profile | None) -> None:
    """Make a fitted group follow its rounds: it changes with them, and goes when too few are left."""
    if group is None:
        return
    file = file_of(desk)
    fit = fit_group(desk.deck, file.read().rounds, group)
    file.keep_profile(fit.profile if fit else None)
    if desk.profile == group:
        desk.design_for(fit.profile if fit else Profile(group.name))


class Record:
    """What one table has put in the playtests. It may be told the same again at every drawing."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._last: Playtests | None = None
        self._was_keeping = True

    def keep(self, played: Playtests) -> None:
        """Keep a round, with its rating, or a game; or bring it up to date. With keeping off, it is taken out."""
        played = played.stamped(self._version())
        keeping = is_keeping(self.desk)
        if played == self._last and keeping == self._was_keeping:
            return
        self._last = played
        self._was_keeping = keeping
        if not keeping:
            with suppress(DeckError):
                forget(self.desk, played.ids)
            return
        try:
            file_of(self.desk).replace(played)
        except DeckError as error:
            raise DeckError(f"This was not kept as a playtest. {error}") from error

    def withdraw(self, id: str) -> None:
        """The round is not over after all."""
        if self._last and id in self._last.ids:
            self._last = None
            forget(self.desk, [id])

    def _version(self) -> str:
        return self.desk.deck.version


class MatchRecord(Record):
    """A scene calls `follow` whenever it draws, and `keep` when a round is over, before playing its moves.

    What is undone is taken out again, and comes back if it is redone. A game between people is kept with its length.
    """

    def __init__(self, match: Match) -> None:
        super().__init__(match.desk)
        self.match = match
        self._undone = Playtests()
        self._since: float | None = None  # when the match was last seen in play

    def keep(self, played: Playtests) -> None:
        self._kept.update(dict.fromkeys(played.ids, self.match.game.moves_made))
        self._undone = self._undone.without(played.ids)
        super().keep(played)

    def follow(self) -> None:
        self._count_time()
        self._follow_undo()
        if self.match.game.winners and not any(self.match.bots):
            self._keep_length()

    @property
    def _kept(self) -> dict[str, int]:
        """For each id, the number of moves on which it depends."""
        return self.match.notes.setdefault("kept", {})

    def _version(self) -> str:
        return self.match.game.deck.version

    def _follow_undo(self) -> None:
        file = file_of(self.desk)
        if undone := [id for id, moves in self._kept.items() if moves > self.match.game.moves_made]:
            for id in undone:
                del self._kept[id]
            self._last = None
            self._undone = self._undone.joined(file.read().only(undone))
            forget(self.desk, undone)
        if redone := self._undone.ids & self._kept.keys():
            file.keep(self._undone.only(redone))
            self._undone = self._undone.without(redone)

    def _count_time(self) -> None:
        match = self.match
        now = monotonic()
        # A game that was begun before its time was counted has no length.
        match.notes.setdefault("seconds", None if match.game.turns else 0)
        if self._since is not None and match.notes["seconds"] is not None:
            match.notes["seconds"] += min(now - self._since, LONGEST_LULL)
        self._since = None if match.paused or match.replaying or match.game.over else now

    def _keep_length(self) -> None:
        id = self.match.notes.setdefault("game-id", new_id())
        minutes = round((self.match.notes["seconds"] or 0) / 60, 1)
        if id not in self._kept and 0 < minutes <= LONGEST_GAME:
            self.keep(Playtests(games=(TimedGame(minutes, self.match.game.players, id),)))
