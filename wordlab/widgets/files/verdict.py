"""What the preview says of a file: a question, its faults, or what was understood."""

from typing import Any

from markupsafe import Markup

from wordlab.files.reading import Import
from wordlab.files.sheet import Question
from wordlab.widgets.html import button, h, join
from wordlab.words.phrases import counted

_FAULTS_SHOWN = 500


def verdict(found: Import[Any], titles: list[str]) -> Markup:
    """`titles` say what was read, if it was."""
    error = found.error
    if isinstance(error, Question):
        answers = [button(label, "answer", label=label) for label in error.choices]
        return join(h("h2", "One question first"), h("p", error.text), h("div.wl-stack.wl-answers.wl-rest", answers))
    return _refusal(found, error.faults) if error else _understood(found, titles)


def headings_or_notes(rows: int) -> str:
    return "a heading or a note" if rows == 1 else "headings or notes"


def _refusal(found: Import[Any], faults: list[str]) -> Markup:
    remedy = "Mend the file and bring it in again" + (", or correct how it is read." if found.readings else ".")
    rows = sorted({fault.line for reading in found.readings for fault in reading.faults})
    can_leave_out = bool(rows) and len(found.readings) == 1 and not found.whole
    return join(
        h("h2", f"{counted(len(faults), 'thing')} to mend"),
        h("p.wl-note", f"Nothing has been changed. {remedy}"),
        h("ul.wl-faults.wl-rest", _listed(faults, found.name)),
        can_leave_out and h("div.wl-row", button(f"Leave out {counted(len(rows), 'row')}", "rows", numbers=rows)),
    )


def _understood(found: Import[Any], titles: list[str]) -> Markup:
    readings = found.readings
    notes = [note for reading in readings for note in reading.notes] + found.notes
    if skipped := sum(len(reading.skipped) for reading in readings):
        notes.append(f"{counted(skipped, 'row')} left out, shown in grey.")
    parts = [h("h2", title) for title in titles or ["No rows"]]
    parts += [h("p.wl-note", note) for note in notes]
    if faults := [line for reading in readings for line in reading.fault_lines]:
        parts += [h("h3", "Set aside"), h("ul.wl-faults.wl-few", _listed(faults, found.name))]
    if len(readings) == 1 and readings[0].doubtful:
        rows = sorted(readings[0].doubtful)
        doubt = f"{counted(len(rows), 'row')} in yellow may be {headings_or_notes(len(rows))}."
        parts.append(h("div.wl-row", h("span", doubt), button("Leave out", "rows", numbers=rows)))
    return join(parts)


def _listed(faults: list[str], name: str) -> list[Markup]:
    """The faults less the file's name, which stands above them."""
    short = [fault.removeprefix(name).lstrip(",: ") for fault in faults[:_FAULTS_SHOWN]]
    items = [h("li", fault[:1].upper() + fault[1:]) for fault in short]
    if len(faults) > _FAULTS_SHOWN:
        items.append(h("li", f"… and {len(faults) - _FAULTS_SHOWN:,} more."))
    return items
