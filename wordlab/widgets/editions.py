"""A deck's editions side by side, in any game of topics."""

from math import ceil

from markupsafe import Markup

from wordlab.core.answers.recall import board_of
from wordlab.core.editions.changing import every_edition, retyping, stale_rows, untranslated_rows
from wordlab.core.proposals import Proposal
from wordlab.experiments.editions import Length, Measured, measured
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import h, link, select, table
from wordlab.widgets.pane import Pane, Tab
from wordlab.words.alphabets import LANGUAGE_NAMES
from wordlab.words.languages import KNOWN, language_name
from wordlab.words.library import library
from wordlab.words.phrases import counted

MOST_LISTED = 30
LEAST_CHANCE_SHOWN = 0.001
_HEADER = ("Edition", "A game", "Hardest letters", "Topics", "Spaces that suit it", "")


class EditionsPane(Pane):
    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.found: list[Measured] = []

    def depends_on(self) -> object:
        return self.desk.deck, self.desk.profile, self.desk.players

    def draw(self) -> None:
        desk = self.desk
        if not desk.deck.links:
            self.page.show(self._invitation())
            return
        found = measured(every_edition(desk.deck), desk.seats)
        self.found = found
        head = h("div.wl-row", h("h2.wl-grow", _verdict(found)), self._adding())
        method = (
            "Lengths are averages of simulated games, with their 95% ranges, and a letter's figure is its chance in a "
            "turn. Both rest on model-labelled answers, so part of any gap between languages may lie in those lists."
        )
        overview = _card(head, table(_HEADER, map(self._row, found)), h("p.wl-note", method))
        self.page.show(h("div.wl-stack", overview, self._stale(), _harder(found), _unknown(found)))

    def do_add(self, language: str) -> None:
        desk = self.desk
        proposal = Proposal(desk.deck, desk.deck.with_edition(language), f"add an edition in {language_name(language)}")

        def say_what_next() -> None:
            desk.go("edit", desk.deck.spec.table().name)
            desk.say(f"Type or paste translations into the {language_name(language)} column.", "aside")

        desk.propose(proposal, say_what_next)

    def do_remove(self, language: str) -> None:
        deck = self.desk.deck
        what = f"remove the {language_name(language)} edition"
        self.desk.propose(Proposal(deck, deck.without_edition(language), what))

    def do_open(self, language: str) -> None:
        self.desk.open_edition(language)

    def do_board(self, language: str) -> None:
        desk = self.desk
        one = self.found[desk.deck.languages.index(language)]
        what = f"change the {language_name(language)} board"
        desk.propose(Proposal(desk.deck, one.suited.edition(desk.deck.language), what))

    def do_retype(self, language: str, row: int, text: str) -> None:
        self.desk.edit(retyping(self.desk.deck, language, row, text), "settle a translation")

    def _invitation(self) -> Markup:
        title = h("h2", f"This deck is only in {language_name(self.desk.deck.language)}")
        promise = (
            "Add a language, and each topic gets a place for its translation. Every edition has its own board and "
            "answers, and this view shows where one is slower or harder than the others."
        )
        sheet = h("span.wl-note", "Or bring in a sheet with a column for each language."), link("Files", "files")
        return h("div.wl-narrow", _card(title, h("p", promise), self._adding(), h("div.wl-row", sheet)))

    def _adding(self) -> Markup:
        with_answers = [code for code in LANGUAGE_NAMES if library(code)]
        rest = sorted(KNOWN.keys() - set(with_answers), key=language_name)
        choices = {code: language_name(code) for code in with_answers}
        choices |= {code: f"{language_name(code)} (no answers yet)" for code in rest}
        offered = {code: name for code, name in choices.items() if code not in self.desk.deck.languages}
        menu = select({"": "Choose…"} | offered, "", name="language", aria_label="Language to add", required=True)
        return h("form.wl-row", menu, h("button.wl-button", "Add a language"), do="add")

    def _row(self, one: Measured) -> list[object]:
        code = one.deck.language
        name = language_name(code)
        is_open = code == self.desk.deck.language
        master = code == one.deck.languages[0] and h("span.wl-badge", "master")
        hardest = [[h("b", letter), f" {_chance(chance)}\u2002"] for letter, chance in one.hardest.items()]
        actions = [
            _button("Open", "open", code, f"Open the {name} edition"),
            _button("Remove", "remove", code, f"Remove the {name} edition"),
        ]
        controls = h("span.wl-note", "Open now") if is_open else h("div.wl-row", actions, style="flex-wrap: nowrap")
        return [[h("strong", name), master], _length(one.length), hardest or "–", _topics(one), _board(one), controls]

    def _stale(self) -> Markup | None:
        deck = self.desk.deck
        assert deck.links
        stored = list(deck.stored())
        stale = sorted((row, code) for code in deck.languages for row in stale_rows(deck, code))
        rows: list[list[object]] = []
        for row, code in stale[:MOST_LISTED]:
            master = deck.links.text(stored[row], deck.links.master)
            label = f"{master} in {language_name(code)}"
            entry = h("input.wl-grow", name="text", value=deck.links.text(stored[row], code), aria_label=label)
            wiring = {"do": "retype", "args": {"language": code, "row": row}, "id": f"stale-{code}-{row}"}
            form = h("form.wl-row", entry, h("button.wl-button", "Confirm"), **wiring)
            rows.append([master, language_name(code), form])
        header = ["The master topic is now", "Edition", "Retype it, or confirm it as it is"]
        return _listing(counted(len(stale), "stale translation"), header, rows, len(stale))


def _card(*parts: object) -> Markup:
    return h("section.wl-card.wl-stack", parts)


def _button(label: str, do: str, language: str, description: str) -> Markup:
    return h("button.wl-button", label, do=do, args={"language": language}, aria_label=description, type="button")


def _listing(title: str, header: list[str], rows: list[list[object]], total: int) -> Markup | None:
    more = total > MOST_LISTED and h("p.wl-note", f"{total - MOST_LISTED:,} more wait behind these.")
    return _card(h("h3", title), table(header, rows[:MOST_LISTED]), more) if total else None


def _verdict(found: list[Measured]) -> str:
    timed = [(one.length.minutes, one.deck.language) for one in found if one.length.minutes and not one.length.caveat]
    if len(timed) < 2:
        return "Too few editions can be timed to compare them"
    quick, quickest = min(timed)
    slow, slowest = max(timed)
    if slow.low <= quick.high or round(slow.value) == round(quick.value):
        return "The editions that can be timed take about as long as each other"
    return (
        f"A game takes {slow.value:.0f} minutes in {language_name(slowest)}, "
        f"and {quick.value:.0f} in {language_name(quickest)}"
    )


def _chance(share: float) -> str:
    return f"{share:.1%}" if share >= LEAST_CHANCE_SHOWN else f"<{LEAST_CHANCE_SHOWN:.1%}"


def _minutes(length: Length) -> str:
    if length.minutes is None:
        return "Not timed"
    return f"{length.minutes.value:.0f} ± {ceil(length.minutes.high - length.minutes.value)} min"


def _length(length: Length) -> list[object]:
    return [_minutes(length), bool(length.caveat) and h("p.wl-note", length.caveat, style="max-width: 20em")]


def _topics(one: Measured) -> list[object]:
    code = one.deck.language
    troubles = {
        "not known": len(one.doubts.unknown),
        "doubtful": len(one.doubts.doubtful),
        "untranslated": len(untranslated_rows(one.deck, code)),
        "stale": len(stale_rows(one.deck, code)),
    }
    badges = [h("span.wl-badge.wl-warning", f"{count:,} {what}") for what, count in troubles.items() if count]
    harder = bool(one.harder) and h("span.wl-badge", f"{len(one.harder):,} far harder")
    return [f"{len(one.doubts.sure):,} known", badges, harder]


def _board(one: Measured) -> object:
    if one.doubts.mostly or not one.doubts.total or not one.deck.spec.suit_board:
        return "–"
    now = board_of(one.deck).spaces
    new = [space for space in board_of(one.suited).spaces if space not in now]
    if not new:
        return h("span.wl-note", "✓ Its board suits it")
    code = one.deck.language
    take = _button("Use", "board", code, f"Use the board that suits {language_name(code)}")
    return h("div.wl-row", take, h("b", ", ".join(new)), h("span.wl-note", f"then {_minutes(one.suited_length)}"))


def _harder(found: list[Measured]) -> Markup | None:
    harder = [(topic, one.deck.language) for one in found for topic in one.harder]
    harder.sort(key=lambda pair: pair[0].letters / pair[0].elsewhere)
    rows: list[list[object]] = [
        [topic.topic, language_name(code), f"{topic.letters:.1f}", f"{topic.elsewhere:.1f}", topic.original]
        for topic, code in harder
    ]
    header = ["Topic", "Edition", "Letters a turn", "In the other editions", "It stands for"]
    return _listing("Topics that are far harder in one edition", header, rows, len(rows))


def _unknown(found: list[Measured]) -> Markup | None:
    rows: list[list[object]] = []
    for one in found:
        if unknown := one.doubts.unknown:
            more = f" and {len(unknown) - MOST_LISTED:,} more" if len(unknown) > MOST_LISTED else ""
            rows.append([language_name(one.deck.language), " · ".join(unknown[:MOST_LISTED]) + more])
    header = ["Edition", "Open the edition, and give them answers under Edit, Review"]
    return _listing("Topics that wordlab does not know", header, rows, len(rows))


EDITIONS_TAB = Tab("editions", "Editions", EditionsPane)
