"""Bringing in what was played elsewhere: results, forms and sheets, shown as they were read before any is kept."""

from collections.abc import Callable
from functools import reduce

import traitlets
from markupsafe import Markup

from wordlab.core.playtests.rounds import Playtests
from wordlab.files.playtests.importing import PASTED, PlaytestImport, understand_playtests
from wordlab.files.playtests.setting import setting_of
from wordlab.widgets.desk import Desk
from wordlab.widgets.files.corrections import Corrections
from wordlab.widgets.files.preview import Preview, Upload
from wordlab.widgets.files.verdict import verdict
from wordlab.widgets.html import button, field, h, select
from wordlab.widgets.pane import Pane
from wordlab.widgets.playtests.keeping import file_of, refit
from wordlab.widgets.playtests.lists import counts, rounds_table
from wordlab.widgets.wire import Wired, module, static
from wordlab.words.phrases import counted

_PAUSE = 0.15  # seconds, so that a hundred dropped files are drawn once
_USUAL_SECONDS = 30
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


class RoundsPreview(Preview[PlaytestImport]):
    """Any number of files, of which one is on show. All that can be read is kept together."""

    def __init__(self, desk: Desk, adding: "Adding") -> None:
        super().__init__(desk.guard)
        self.desk = desk
        self.adding = adding
        self.imports: dict[Upload, PlaytestImport] = {}
        self.seconds: float = _USUAL_SECONDS
        self.way = "usual"

    def bring_in(self, content: bytes | str, name: str) -> None:
        """Of several files, the latest that needs a look is shown: one with a fault or a question, or else a sheet."""
        if not any((upload.content, upload.name) == (content, name) for upload in self.imports):
            self.read(Upload(content, name, corrections=Corrections(self.desk, "playtests", content, name)))
        latest_first = reversed(self.imports.items())
        self.upload, self.found = min(latest_first, key=lambda pair: (not pair[1].error, pair[1].whole))
        self.desk.later(_PAUSE, self.do_open)

    def understand(self, upload: Upload) -> PlaytestImport:
        typed = None if self.way == "usual" else self.way == "typed"
        setting = setting_of(self.desk.deck, self.seconds, typed)
        self.imports[upload] = understand_playtests(upload.content, upload.name, setting, upload.options)
        return self.imports[upload]

    def more_controls(self) -> object:
        labels = [upload.name + (" (needs a look)" if found.error else "") for upload, found in self.imports.items()]
        files = select(dict(enumerate(labels)), list(self.imports).index(self.upload), do="file")
        length = h("input", type="number", min=1, max=600, value=f"{self.seconds:g}", do="seconds")
        defaults = field("Unless it says: seconds", length), field("Words were", select(_WAYS, self.way, do="way"))
        return len(labels) > 1 and field("File", files), bool(self.found.readings) and defaults

    def contents(self) -> Markup:
        played = self.found.playtests
        return h("div.wl-rest", rounds_table(self.desk.deck, played, played.rounds))

    def conclusion(self) -> object:
        """One bad file does not hold up the others."""
        return verdict(self.found, ["Is this what was played?"]), self.outcome()

    def outcome(self) -> object:
        kept = self.adding.kept
        found = self._playtests()
        new = found.without(kept.ids)
        notes = []
        if new != found:
            notes.append(f"Already kept, and not counted twice: {counts(found.only(kept.ids))}.")
        if unread := sum(bool(other.error) for other in self.imports.values() if other is not self.found):
            notes.append(f"{counted(unread, 'other file')} could not be read in full. See the File menu.")
        is_news = kept.joined(found) != kept
        idle = "Nothing to keep yet" if self.found.error else "Nothing new to keep"
        deed = "Bring them up to date" if is_news else idle
        rounds = h("div.wl-rest", rounds_table(self.desk.deck, found, new.rounds or found.rounds))
        keep = button(f"Keep {counts(new)}" if new.ids else deed, "keep", primary=True, enabled=is_news)
        return (
            [h("p.wl-note", note) for note in notes],
            (is_news or not self.found.error) and rounds,
            h("div.wl-row", keep, button("Paste more", "more")),
        )

    def do_file(self, value: str) -> None:
        self.upload = list(self.imports)[int(value)]
        self.found = self.imports[self.upload]
        self.start = 0
        self.draw()

    def do_seconds(self, value: str) -> None:
        self.seconds = setting_of(None, float(value or _USUAL_SECONDS)).seconds
        self._read_all_again()

    def do_way(self, value: str) -> None:
        self.way = value
        self._read_all_again()

    def do_open(self) -> None:
        if self.imports:
            super().do_open()

    def do_more(self) -> None:
        self.hide()
        self.adding.do_pasting()

    def do_keep(self) -> None:
        found = self._playtests()
        file = file_of(self.desk)
        before = file.read()
        file.keep(found)
        self.desk.say(f"Kept {counts(found.without(before.ids))} in {file.path.name}.")
        refit(self.desk, before.profile)
        self.do_cancel()
        self.adding.do_cancel()

    def do_cancel(self) -> None:
        """What was pasted is still in its box, to be corrected."""
        self.hide()
        self.imports = {}

    def _playtests(self) -> Playtests:
        return reduce(Playtests.joined, (found.playtests for found in self.imports.values()), Playtests())

    def _read_all_again(self) -> None:
        for upload in self.imports:
            self.understand(upload)
        self.found = self.imports[self.upload]
        self.draw()


class Adding(Pane):
    """The place to drop files, and the box to paste in. `changed` is called when the box opens or closes."""

    def __init__(self, desk: Desk, changed: Callable[[], None]) -> None:
        super().__init__(desk, "")
        self.changed = changed
        self.inbox = Inbox(self, "Drop result files, a form's export or a sheet here, or click to choose")
        self.preview = RoundsPreview(desk, self)
        self.children = (self.inbox, self.page, self.preview)
        self.pasting = False
        self.kept = Playtests()

    @property
    def is_open(self) -> bool:
        return self.pasting or not self.kept.ids

    def depends_on(self) -> None:
        return None  # the Playtests pane calls `show`

    def show(self, kept: Playtests) -> None:
        self.kept = kept
        self.page.show(self.is_open and self._form())
        self.preview.draw()

    def do_pasting(self) -> None:
        self.pasting = True
        self.changed()

    def do_paste(self, text: str) -> None:
        self.preview.bring_in(text, PASTED)

    def do_upload(self, name: str, content: bytes = b"") -> None:
        self.preview.bring_in(content, name)

    def do_cancel(self) -> None:
        """Files that wait for more to be pasted are shown again."""
        self.pasting = False
        self.preview.do_open()
        self.changed()

    def _form(self) -> Markup:
        entry = h("textarea", name="text", rows=8, required=True, placeholder=_SAMPLE, aria_label="Rounds")
        buttons = h("div.wl-row", h("button.wl-button.wl-primary", "Read"), self.pasting and button("Cancel", "cancel"))
        form = h("form.wl-stack", entry, buttons, do="paste")
        return h("div.wl-stack", h("h2", "Add what was played elsewhere"), h("p.wl-note", _SHAPES), form)
