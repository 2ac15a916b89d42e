"""A Hunspell dictionary: its stems, or with its .aff file every form that they take."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from wordlab.core.errors import DeckError
from wordlab.core.tables import MOST_WORDS
from wordlab.files.sheet import Sheet, check_rows, mostly
from wordlab.words.alphabets import clean

STEMS_ONLY = "Read as a Hunspell dictionary's stems. With its .aff file, every form of each would be read."
_ALL_FORMS = "Read as a Hunspell dictionary, with every form of each stem."
_TOO_MANY = f"Read as a Hunspell dictionary's stems, as their forms are more than the {MOST_WORDS:,} that a list holds."
_ENTRY = re.compile(r"((?:\\/|[^/\t#])+?)(?:/(\S*).*|\s+\w\w:.*|\s*[\t#].*|)")
_FLAGGED = re.compile(r"[\w'’.-]+/(?![A-Z]?[^\W\dA-Z]{3})[^\s;]*[A-Z\d][^\s;]*(\s+\w\w:.*)?")
_CONDITION = re.compile(r"\[\^?[^\]]+\]|.")
_MOST_TRIES = 20_000_000


class Affix(NamedTuple):
    is_prefix: bool
    combines: bool  # with an affix at the word's other end
    strip: str
    add: str
    condition: str
    flags: frozenset[str]  # the affixes that may follow it

    def on(self, word: str) -> str:
        """The word with this affix, or "" if it does not take it."""
        if not _condition(self.condition, self.is_prefix).match(word if self.is_prefix else word[::-1]):
            return ""
        if self.is_prefix:
            return self.add + word.removeprefix(self.strip) if word.startswith(self.strip) else ""
        return word.removesuffix(self.strip) + self.add if word.endswith(self.strip) else ""


@cache
def _condition(text: str, is_prefix: bool) -> re.Pattern[str]:
    """Hunspell's conditions know only the dot and sets of letters, with no ranges. A suffix's is read backwards."""
    parts = _CONDITION.findall(text)
    pattern = ""
    for part in parts if is_prefix else reversed(parts):
        letters = re.escape(part[1:-1].removeprefix("^"))
        if letters:
            pattern += f"[^{letters}]" if part[1] == "^" else f"[{letters}]"
        else:
            pattern += part if part == "." else re.escape(part)
    return re.compile(pattern)


class Affixes:
    """The rules of an .aff file. Compounds are not made."""

    def __init__(self, text: str) -> None:
        lines = [words for line in text.split("\n") if len(words := line.split()) > 1]
        self.settings = {words[0]: words[1] for words in lines}
        self.aliases = [words[1] for words in lines if words[0] == "AF"]  # the first is their number
        self.tries = 0
        self.rules: dict[tuple[str, bool], list[Affix]] = defaultdict(list)
        combines: dict[tuple[str, str], bool] = {}
        for side, flag, strip, added, *rest in (words for words in lines if words[0] in ("PFX", "SFX") and words[3:]):
            if (side, flag) not in combines:
                combines[side, flag] = strip == "Y"
                continue
            add, _, more = added.partition("/")
            strip, add = ("" if part == "0" else part for part in (strip, add))
            condition = rest[0] if rest else "."
            affix = Affix(side == "PFX", combines[side, flag], strip, add, condition, self.flags(more))
            self.rules[flag, affix.is_prefix].append(affix)

    def flags(self, text: str) -> frozenset[str]:
        if text.isdecimal() and int(text[:9]) < len(self.aliases):
            text = self.aliases[int(text[:9])]
        pattern = {"long": "..", "num": r"\d+"}.get(self.settings.get("FLAG", ""), ".")
        return frozenset(re.findall(pattern, text))

    def forms(self, stem: str, flags: frozenset[str]) -> Iterator[str]:
        if self._has(flags, "FORBIDDENWORD", "ONLYINCOMPOUND"):
            return
        if not self._has(flags, "NEEDAFFIX", "PSEUDOROOT"):
            yield stem
        yield from (word for word, prefix in self._affixed(stem, flags, True) if self._completes(prefix))
        for word, suffix in self._affixed(stem, flags, False):
            if self._completes(suffix):
                yield word
            if suffix.flags:
                yield from (form for form, last in self._affixed(word, suffix.flags, False) if self._completes(last))
            for longer, prefix in self._affixed(word, flags | suffix.flags, True):
                paired = self._has(prefix.flags, "CIRCUMFIX") == self._has(suffix.flags, "CIRCUMFIX")
                if paired and prefix.combines and suffix.combines:
                    yield longer

    def _affixed(self, word: str, flags: frozenset[str], is_prefix: bool) -> Iterator[tuple[str, Affix]]:
        for flag in sorted(flags):
            rules = self.rules.get((flag, is_prefix), [])
            self.tries += len(rules)
            for affix in rules if self.tries < _MOST_TRIES else ():
                form = affix.on(word)
                if form and not self._has(affix.flags, "ONLYINCOMPOUND", "FORBIDDENWORD"):
                    yield form, affix

    def _completes(self, affix: Affix) -> bool:
        return not self._has(affix.flags, "NEEDAFFIX", "PSEUDOROOT", "CIRCUMFIX")

    def _has(self, flags: frozenset[str], *settings: str) -> bool:
        return bool(flags) and not flags.isdisjoint(map(self.settings.get, settings))


def is_hunspell(text: str, suffix: str) -> bool:
    """Flags such as /MS give it away, where harbour/harbor is two spellings."""
    lines = [line.strip() for line in text[:5000].split("\n")[:200] if line.strip()]
    counted = lines[0].isdecimal() if lines else False
    if counted and (suffix == ".dic" or mostly(("/" in line and " " not in line for line in lines), 0.3)):
        return True
    flagged = (_FLAGGED.fullmatch(line[:100]) and (suffix == ".dic" or line[0].islower()) for line in lines)
    return mostly(flagged, 0.05 if suffix == ".dic" else 0.3)


def encoding_in(affixes: bytes) -> str | None:
    """The encoding that an .aff file names for itself and its dictionary."""
    if named := re.search(rb"^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([\w-]+)", affixes, re.MULTILINE):
        with suppress(LookupError):
            b"a".decode(named[1].decode(), "ignore")
            return named[1].decode()
    return None


def hunspell_sheet(text: str, name: str, affixes: bytes | None) -> Sheet:
    """A row for each line, so that a fault names the right one. A stem's forms share its cell."""
    check_rows(text.count("\n"), name)
    lines = text.split("\n")
    entries = [None if line.strip().isdecimal() else _ENTRY.fullmatch(line[:500].rstrip()) for line in lines]
    stems = [[clean(entry[1])] if entry else [] for entry in entries]
    sheet = Sheet(name, [], headed=False, holds="words", roles=["word"])
    if affixes is None:
        return sheet.rearranged(stems, STEMS_ONLY)
    rules = Affixes(affixes.decode(encoding_in(affixes) or "utf-8", "replace"))
    if not rules.rules:
        raise DeckError(f"{name}: its .aff file has no prefixes or suffixes. Give the one that came with it, or none.")
    rows = []
    seen: set[str] = set()
    for entry in entries:
        forms = dict.fromkeys(rules.forms(entry[1], rules.flags(entry[2] or ""))) if entry else {}
        rows.append([clean(", ".join(forms))])
        seen.update(forms)
        if len(seen) > MOST_WORDS or rules.tries >= _MOST_TRIES:
            return sheet.rearranged(stems, _TOO_MANY)
    return sheet.rearranged(rows, _ALL_FORMS)
