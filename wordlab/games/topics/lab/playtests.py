"""Playtests: rounds kept beside the deck, how they compare with the prediction, and learning from them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from wordlab.charts.style import empty as empty_chart
from wordlab.core.answers import answers_in, listed
from wordlab.core.errors import DeckError
from wordlab.core.game import Game
from wordlab.core.learning import fit_profile, learn, unlearnt
from wordlab.core.profile import Profile
from wordlab.core.rounds import Round, Said
from wordlab.files import frame_to_csv
from wordlab.files.playtest_sheets import SheetRounds, read_rounds, rounds_frame
from wordlab.files.playtests import PlaytestFile
from wordlab.games.topics.charts.playtests import BY_SPACE, BY_TOPIC
from wordlab.games.topics.lab.fixes import ChartAndCard, tick
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, field, h, select, table
from wordlab.words.phrases import counted

MOST_ROUNDS = 100
FEWEST_FITTED = 3
_CHARTS = {chart.label: chart for chart in (BY_SPACE, BY_TOPIC)}
_SAMPLE = "Fruits, 30, apple, banana, kiwi\nAnimals, 15, dog, cat, zebra"


def restore_group(desk: Desk) -> None:
    """Design for the group that was fitted to this deck's playtests, if the lab was doing so."""
    with suppress(DeckError):  # the Playtests tab says what is wrong with the file
        desk.profile = PlaytestFile(desk.store.path).read().profile or desk.profile


def keep_round(desk: Desk, name: str, before: Game, after: Game) -> None:
    """Keep a finished turn, or its changed verdicts, unless keeping is off."""
    view, file = after.view(0), PlaytestFile(desk.store.path)
    turn, needed = view["turn"], tuple(move["space"] for move in before.moves() if move["name"] == "letter")
    said = tuple(Said(s["word"] or s["space"], s["at"], s["result"] != "rejected") for s in turn["said"])
    # A winner stops short of the time.
    seconds = (said[-1].at if after.over and said else None) or turn["seconds"]
    typed = any(s["word"] for s in turn["said"])
    if not (_keeping(desk) and said):
        with suppress(DeckError):
            file.drop([name])
        return
    try:
        file.keep([Round(turn["topic"], seconds, tuple(view["spaces"]), needed, said, typed, name)])
    except DeckError as error:
        raise DeckError(f"This round was not kept as a playtest. {error}") from error


def keep_switch(desk: Desk) -> Markup:
    return tick("Keep as a playtest", "keep", _keeping(desk))


def _keeping(desk: Desk) -> bool:
    return desk.store.recall("keep-rounds") is not False


class PlaytestsPane(ChartAndCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chart, self.adding = BY_SPACE, False
        self.seconds, self.typed = 30.0, False
        self.sheet: tuple[bytes | str, str] | None = None  # waiting to be added
        self.fitted: Profile | None = None
        self.removed: list[Round] = []
        self._path = self.file.path

    @property
    def file(self) -> PlaytestFile:
        return PlaytestFile(self.desk.store.path)

    def depends_on(self) -> Any:
        return self.desk.deck, self.desk.profile, self.file.stamp

    def draw(self) -> None:
        if self._path != self.file.path:
            self._path, self.sheet, self.removed = self.file.path, None, []
        try:
            self.rounds = self.file.read().rounds
        except DeckError as error:
            self.view.show_figure(empty_chart("The playtests cannot be read", ""), "playtests")
            ways = button("Read it again", "show"), button("Set it aside and start a new file", "set_aside")
            self.page.show(empty("The playtest file needs mending", str(error)), h("div.wl-row", ways))
            return
        if self.rounds:
            deck = self.desk.deck
            self.view.show_chart(self.chart, deck, self.chart.data(deck, self.desk.profile, self.rounds))
        else:
            remedy = "Play a round or a game here, or paste rounds from your table, to see them against the prediction."
            self.view.show_figure(empty_chart("No playtests yet", remedy), "playtests")
        parts = self._adding() if self.adding or self.sheet or not self.rounds else self._summary()
        back = bool(self.removed) and h("div", button(f"Put back {counted(len(self.removed), 'round')}", "put_back"))
        self.page.show(h("div.wl-stack", back, parts))

    def do_show(self, value: str = "") -> None:
        self.chart = _CHARTS.get(value, self.chart)
        self.draw()

    def do_adding(self, on: bool) -> None:
        self.adding, self.sheet = on, None
        self.draw()

    def do_seconds(self, value: str) -> None:
        self.seconds = float(value or 30)

    def do_typed(self, value: str) -> None:
        self.typed = value == "typed"

    def do_paste(self, text: str) -> None:
        self.do_upload("", text)

    def do_upload(self, name: str, content: bytes | str) -> None:
        self._read(content, name)
        self.sheet = content, name
        self.desk.notices.clear("error")
        self.draw()

    def do_add(self) -> None:
        if self.sheet:
            self.file.keep(self._read(*self.sheet).rounds)
            self.desk.say(f"Kept in {self.file.path.name}.")
            self.do_adding(False)

    def do_remove(self, id: str) -> None:
        self.file.drop([id])
        self.removed += [played for played in self.rounds if played.id == id]
        self.draw()

    def do_put_back(self) -> None:
        self.file.keep(self.removed)
        self.removed = []
        self.draw()

    def do_learn(self) -> None:
        self.desk.edit(self.learnt, "learn from playtests")
        if self.fitted:
            self.do_group(True)
        self.desk.say("Learnt. Save the deck to keep its new answers; Undo takes them back.")

    def do_group(self, value: bool) -> None:
        self.file.keep_profile(self.fitted if value else None)
        self.desk.design_for(self.fitted if value else Profile(self.desk.profile.name))

    def do_download(self) -> None:
        self.page.download(self.file.path.with_suffix(".csv").name, frame_to_csv(rounds_frame(self.rounds)))

    def do_set_aside(self) -> None:
        self.desk.say(f"The damaged file is now {self.file.set_aside().name}.")
        self.draw()

    def _read(self, content: bytes | str, name: str) -> SheetRounds:
        return read_rounds(content, self.desk.deck, name, self.seconds, self.typed)

    def _summary(self) -> list[Any]:
        deck, level = self.desk.deck, self.desk.profile
        plain = unlearnt(deck)
        usable = sum(answers_in(plain, played.topic) is not None for played in self.rounds)
        self.fitted, ranges = fit_profile(deck, self.rounds, level) if usable >= FEWEST_FITTED else (None, {})
        self.learnt = learn(deck, self.rounds, self.fitted or level)
        topics = counted(len({played.topic for played in self.rounds}), "topic")
        charts = [button(label, "show", primary=c is self.chart, value=label) for label, c in _CHARTS.items()]
        head = h("div.wl-row", h("h2", f"{counted(len(self.rounds), 'round')} on {topics}"), h("span.wl-push"), charts)
        applied = self.fitted == level
        is_news = self.learnt != deck or (self.fitted is not None and not applied)
        learning = button("Learn from playtests", "learn", primary=True, enabled=is_news)
        switch = self.fitted and tick("Design for this group", "group", applied)
        actions = button("Add rounds from a sheet", "adding", on=True), button("↓ CSV", "download")
        where = h("span.wl-note", self.file.path.name)
        lesson = h("p", self._group(ranges)), h("p", self._lesson()), h("div.wl-row", learning, switch)
        return [head, lesson, h("div.wl-row", actions, where), self._table(self.rounds[::-1], removable=True)]

    def _group(self, ranges: dict[str, tuple[float, float]]) -> list[Any]:
        if not self.fitted:
            return [f"It takes {FEWEST_FITTED} rounds on topics with known answers to fit this group's pace."]
        (slow, quick), (least, most), usual = ranges["pace"], ranges["hunting"], Profile(self.fitted.name)
        pace = h("strong", f"This group's pace is {self.fitted.pace:.2f}")
        hunting = f"Hunting for letters is {self.fitted.hunting:.1f} ({least:.1f} to {most:.1f})."
        if most > 6 * least:
            hunting = (
                f"Hunting for letters ({self.fitted.hunting:.1f}) stays a guess until more rounds come late in games."
            )
        return [pace, f" (95% range {slow:.2f} to {quick:.2f}; assumed {usual.pace:g}). {hunting}"]

    def _lesson(self) -> str:
        deck, rows = self.desk.deck, [row for row in self.learnt.stored("answers") if row["rounds"] is not None]
        if not rows:
            return "No answers can be learnt yet: that takes written words, on a topic of this deck."
        if self.learnt == deck:
            return "✓ The deck's answers hold what these rounds said."
        plain = unlearnt(deck)
        new = list(dict.fromkeys(row["word"] for row in rows if not listed(plain, row["topic"], row["word"])))
        adds = (
            f", adding {counted(len(new), 'word')}: {', '.join(new[:6])}{'…' if len(new) > 6 else '.'}" if new else "."
        )
        topics = counted(len({row["topic"] for row in rows}), "topic")
        return f"Learning would blend these rounds into the answers of {topics}{adds}"

    def _adding(self) -> list[Any]:
        cancel = bool(self.rounds or self.sheet) and button("Cancel", "adding", on=False)
        if self.sheet:
            found = self._read(*self.sheet)
            old = len({played.id for played in found.rounds} & {played.id for played in self.rounds})
            notes = " ".join(found.notes), old > 0 and f" Already kept, and not added twice: {old}."
            add = button(f"Keep {counted(len(found.rounds), 'round')}", "add", primary=True)
            title = h("h2", "Is this what was played?")
            return [title, h("p.wl-note", notes), h("div.wl-row", add, cancel), self._table(found.rounds)]
        shapes = (
            "A row for each round (topic, seconds, then the words), a column for each, or a row for each word under "
            "the headings round, topic, seconds, word, time and accepted. Only topics and words are needed."
        )
        length = h("input", type="number", min=1, max=600, value=f"{self.seconds:g}", do="seconds")
        ways = select({"spoken": "spoken", "typed": "written"}, "typed" if self.typed else "spoken", do="typed")
        defaults = h("div.wl-row", field("Unless the sheet says: seconds", length), field("words were", ways))
        entry = h("textarea", name="text", rows=9, required=True, placeholder=_SAMPLE, aria_label="Rounds")
        form = h("form.wl-stack", entry, h("div.wl-row", h("button.wl-button.wl-primary", "Read"), cancel), do="paste")
        upload = field("Or choose a file", h("input", type="file", accept=".csv,.tsv,.txt,.xlsx", do="upload"))
        return [h("h2", "Add rounds played at a table"), h("p.wl-note", shapes), defaults, form, upload]

    def _table(self, rounds: Sequence[Round], removable: bool = False) -> list[Any]:
        rows = [
            [
                [h("strong", played.topic), h("p.wl-note", _words(played))],
                f"{played.seconds:g}",
                len(played.covered(self.desk.deck)),
                removable and h("button.wl-close", "×", do="remove", args={"id": played.id}, title="Remove this round"),
            ]
            for played in rounds[:MOST_ROUNDS]
        ]
        more = len(rounds) > MOST_ROUNDS and h("p.wl-note", f"And {counted(len(rounds) - MOST_ROUNDS, 'more round')}.")
        return [table(["Topic and words", "Seconds", "Spaces", ""], rows), more]


def _words(played: Round) -> list[Any]:
    stand = set(played.words())
    words = [said.word if said.word in stand else h("s", said.word) for said in played.said]
    return [[index > 0 and ", ", word] for index, word in enumerate(words)] or ["No words"]
