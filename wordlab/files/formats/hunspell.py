"""A Hunspell dictionary: its stems, or with its .aff file every form that they take."""

import re
from collections.abc import Iterable

from wordlab.core.errors import DeckError
from wordlab.core.memory import no_collecting
from wordlab.core.tables import MOST_WORDS
from wordlab.files.formats.affixes import Affixes, Stem
from wordlab.files.sheet import ROWS_SAMPLED, Sheet, check_rows, mostly
from wordlab.words.alphabets import clean

BETWEEN_FORMS = " · "  # no stem holds this, though some hold a comma
STEMS_ONLY = "Read as a Hunspell dictionary's stems. With its .aff file, every form of each would be read."
_ALL_FORMS = "Read as a Hunspell dictionary, with every form of each stem."
_TOO_MANY = f"Read as a Hunspell dictionary's stems, as their forms are more than the {MOST_WORDS:,} that a list holds."
_ENTRY = re.compile(r"((?:\\/|[^/\t#])+?)(?:/(\S*).*|\s+\w\w:.*|\s*[\t#].*|)")
_FLAGGED = re.compile(r"[\w'’.-]+/(?![A-Z]?[^\W\dA-Z]{3})[^\s;]*[A-Z\d][^\s;]*(\s+\w\w:.*)?")
_SAMPLED = 100  # one stem in so many shows whether the forms are too many


def is_hunspell(text: str, suffix: str) -> bool:
    """Flags such as /MS give it away, where harbour/harbor is two spellings."""
    lines = [line.strip() for line in text[:5000].split("\n")[:ROWS_SAMPLED] if line.strip()]
    counted = bool(lines) and lines[0].isdecimal()
    if counted and (suffix == ".dic" or mostly(("/" in line and " " not in line for line in lines), 0.3)):
        return True
    flagged = (_FLAGGED.fullmatch(line[:100]) and (suffix == ".dic" or line[0].islower()) for line in lines)
    return mostly(flagged, 0.05 if suffix == ".dic" else 0.3)


@no_collecting()
def hunspell_sheet(text: str, name: str, aff_file: bytes | None) -> Sheet:
    """A row for each line, so that a fault names the right one. A stem's forms share its cell."""
    check_rows(text.count("\n"), name)
    affixes = Affixes(aff_file or b"")
    stems = [_stem(line, affixes) for line in text.split("\n")]
    if aff_file is None:
        return _sheet(name, ([stem.text] for stem in stems), STEMS_ONLY)
    if not affixes.rules:
        raise DeckError(f"{name}: its .aff file has no prefixes or suffixes. Give the one that came with it, or none.")
    forbidden = affixes.forbidden(stems)
    forms = _all_forms(stems, affixes)
    note = _ALL_FORMS if forms else _TOO_MANY
    forms = forms or [[stem.text] if affixes.stands_alone(stem) else [] for stem in stems]
    return _sheet(name, ([form for form in row if form not in forbidden] for row in forms), note)


def _stem(line: str, affixes: Affixes) -> Stem:
    """It has no text if the line is a comment, or the count at the top."""
    entry = _ENTRY.fullmatch(line[:500].rstrip())
    if not entry or line.strip().isdecimal():
        return Stem("", frozenset())
    return Stem(entry[1].strip(), affixes.flags(entry[2] or ""))


def _all_forms(stems: list[Stem], affixes: Affixes) -> list[list[str]] | None:
    """Each stem's forms, or None if they are more than a word list holds."""
    sample = stems[_SAMPLED::_SAMPLED]
    if sum(len(affixes.forms(stem)) for stem in sample) * _SAMPLED > 1.25 * MOST_WORDS:  # room for chance and repeats
        return None
    forms = []
    different: set[str] = set()
    for stem in stems:
        forms.append(affixes.forms(stem))
        different.update(forms[-1])
        if len(different) > MOST_WORDS or affixes.is_exhausted:
            return None
    return forms


def _sheet(name: str, forms: Iterable[list[str]], note: str) -> Sheet:
    cells = (clean(BETWEEN_FORMS.join(row)) for row in forms)
    rows = [[cell.replace("ĳ", "ij").replace("Ĳ", "IJ")] for cell in cells]  # Dutch dictionaries keep it as one letter
    return Sheet(name, [], headed=False, holds="words").rearranged(rows, note)
