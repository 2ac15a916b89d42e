"""Bringing in what was played elsewhere: results, forms and sheets, shown as they were read before any is kept."""

from collections.abc import Callable

import traitlets
from markupsafe import Markup

from wordlab.core.errors import DeckError
from wordlab.core.playtests.rounds import Playtests
from wordlab.files.playtests import Batch, Source, setting_of
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, field, h, select
from wordlab.widgets.pane import Pane
from wordlab.widgets.playtests.keeping import file_of, refit
from wordlab.widgets.playtests.lists import counts, rounds_table
from wordlab.widgets.wire import Wired, module, static
from wordlab.words.phrases import counted

PAUSE = 0.15  # seconds, so that a hundred dropped files are drawn once
MOST_FAULTS = 8
_WAYS = {"usual": "spoken, or typed in a form", "spoken": "spoken", "typed": "typed or written"}
_SHAPES = (
    "Paste a chat with results in it, a form's answers, or a sheet: a row for each round (topic, seconds, then the "
    "words), a column for each, or a row for each word under the headings round, topic and word."
)
_SAMPLE = "Fruits, 30, apple, banana, kiwi\nAnimals, 15, dog, cat, zebra"


class Inbox(Wired):
    """Calls `owner.do_upload(name, content)` for each file that is chosen or dropped, and `do_paste(text)`."""

    _esm = module("renderInbox", "inbox.js")
    _css = static("playtests.css")
    label = traitlets.Unicode().tag(sync=True)

    def __init__(self, owner: Pane, label: str) -> None:
        super().__init__(owner, "inbox", label=label, _dom_classes=("wl-inbox",))


class Adding(Pane):
    """`changed` is called when it opens, closes or keeps something."""

    def __init__(self, desk: Desk, changed: Callable[[], None]) -> None:
        super().__init__(desk, "")
        self.changed = changed
        self.inbox = Inbox(self, "Drop result files, a form's export or a sheet here, or click to choose")
        self.children = (self.inbox, self.page)
        self.pasting = False
        self.seconds = 30.0
        self.way = "usual"
        self.sources: list[Source] = []
        self.kept = Playtests()

    @property
    def is_open(self) -> bool:
        return self.pasting or bool(self.sources) or not self.kept.ids

    def depends_on(self) -> None:
        return None  # the Playtests pane calls `show`

    def drawn_for(self) -> object:
        return self.desk.revision, len(self.sources)

    def show(self, kept: Playtests) -> None:
        self.kept = kept
        if not self.is_open:
            self.page.show()
        elif self.sources and not self.pasting:
            self.page.show(self._preview())
        else:
            self.page.show(self._form())

    def do_pasting(self) -> None:
        self.pasting = True
        self.changed()

    def do_seconds(self, value: str) -> None:
        self.seconds = setting_of(None, float(value or 30)).seconds
        self.changed()

    def do_way(self, value: str) -> None:
        self.way = value
        self.changed()

    def do_paste(self, text: str) -> None:
        """Text that cannot be read stays in its box, to be corrected."""
        batch = self._read([Source(text)])
        if not batch.playtests.ids:
            raise DeckError(*batch.faults or ["The pasted text holds no rounds. Copy all of it again."])
        self._take(Source(text))

    def do_upload(self, name: str, content: bytes) -> None:
        self._take(Source(content, name))

    def do_add(self) -> None:
        found = self._read(self.sources).playtests
        file = file_of(self.desk)
        before = file.read()
        file.keep(found)
        self.desk.say(f"Kept {counts(found.without(before.ids))} in {file.path.name}.")
        refit(self.desk, before.profile)
        self.do_cancel()

    def do_cancel(self) -> None:
        self.pasting = False
        self.sources = []
        self.changed()

    def _take(self, source: Source) -> None:
        self.pasting = False
        if source not in self.sources:
            self.sources.append(source)
        self.desk.later(PAUSE, self.changed)

    def _read(self, sources: list[Source]) -> Batch:
        typed = None if self.way == "usual" else self.way == "typed"
        return Batch(sources, setting_of(self.desk.deck, self.seconds, typed))

    def _defaults(self) -> Markup:
        length = h("input", type="number", min=1, max=600, value=f"{self.seconds:g}", do="seconds")
        ways = select(_WAYS, self.way, do="way")
        return h("div.wl-row", field("Unless it says: seconds", length), field("Words were", ways))

    def _form(self) -> Markup:
        entry = h("textarea", name="text", rows=8, required=True, placeholder=_SAMPLE, aria_label="Rounds")
        cancel = bool(self.kept.ids or self.sources) and button("Cancel", "cancel")
        buttons = h("div.wl-row", h("button.wl-button.wl-primary", "Read"), cancel)
        form = h("form.wl-stack", entry, buttons, do="paste")
        return h(
            "div.wl-stack", h("h2", "Add what was played elsewhere"), h("p.wl-note", _SHAPES), self._defaults(), form
        )

    def _preview(self) -> Markup:
        batch = self._read(self.sources)
        found = batch.playtests
        new = found.without(self.kept.ids)
        notes = list(batch.notes)
        if new != found:
            notes.append(f"Already kept, and not counted twice: {counts(found.only(self.kept.ids))}.")
        faults = [h("p.wl-unread", fault) for fault in batch.faults[:MOST_FAULTS]]
        if len(batch.faults) > MOST_FAULTS:
            faults.append(h("p.wl-unread", f"And {counted(len(batch.faults) - MOST_FAULTS, 'more fault')}."))
        is_news = self.kept.joined(found) != self.kept
        deed = f"Keep {counts(new)}" if new.ids else "Bring them up to date" if is_news else "Nothing new to keep"
        buttons = [
            button(deed, "add", primary=True, enabled=is_news),
            button("Paste more", "pasting"),
            button("Cancel", "cancel"),
        ]
        return h(
            "div.wl-stack",
            h("h2", "Is this what was played?"),
            faults,
            bool(notes) and h("p.wl-note", " ".join(notes)),
            batch.has_sheets and self._defaults(),
            h("div.wl-row", buttons),
            rounds_table(self.desk.deck, found, new.rounds or found.rounds),
        )
