"""A Hunspell .aff file: the prefixes and suffixes that each flag lets a stem take. Compounds are not made."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

Flags = frozenset[str]

_CONDITION_PART = re.compile(r"\[\^?[^\]]+\]|.")
_FLAG = {"long": "..", "num": r"\d+"}  # by the FLAG setting; any other flag is one character
_MOST_TRIES = 5_000_000  # of an affix on a word, so that no file takes long


class Stem(NamedTuple):
    text: str
    flags: Flags


class Affix(NamedTuple):
    side: str  # PFX or SFX
    combines: bool  # with an affix at the word's other end
    strip: str
    add: str
    condition: re.Pattern[str]  # for the start of the word, which is read backwards for a suffix
    flags: Flags  # what may follow it

    def on(self, word: str) -> str:
        """The word with this affix, or "" if it does not take it."""
        if self.side == "PFX":
            fits = word.startswith(self.strip) and self.condition.match(word)
            return self.add + word.removeprefix(self.strip) if fits else ""
        fits = word.endswith(self.strip) and self.condition.match(word[::-1])
        return word.removesuffix(self.strip) + self.add if fits else ""


class Affixes:
    def __init__(self, aff_file: bytes) -> None:
        text = aff_file.decode(encoding_in(aff_file) or "utf-8", "surrogateescape").lstrip("\ufeff")
        lines = [words for words in map(str.split, text.split("\n")) if len(words) > 1]
        settings = {words[0]: words[1] for words in lines}
        self._flag = re.compile(_FLAG.get(settings.get("FLAG", ""), "."))
        self._aliases = [words[1] for words in lines if words[0] == "AF"]  # the first is their number
        self._forbidden = {settings.get("FORBIDDENWORD")}
        self._not_alone = self._forbidden | {settings.get("ONLYINCOMPOUND")}
        self._needs_affix = {settings.get("NEEDAFFIX"), settings.get("PSEUDOROOT")}
        self._circumfix = {settings.get("CIRCUMFIX")}  # it comes only with another such at the word's other end
        self._tries = 0
        self._allowed: dict[tuple[str, Flags], list[Affix]] = {}  # many stems have the same flags
        self.rules = self._rules([words for words in lines if words[0] in ("PFX", "SFX") and len(words) > 3])
        self._leading_on = {flag for (_, flag), rules in self.rules.items() if rules}  # most suffixes have none
        self._silent = {flag for (_, flag), rules in self.rules.items() if any(map(self._changes_nothing, rules))}

    @property
    def is_exhausted(self) -> bool:
        return self._tries >= _MOST_TRIES

    def flags(self, text: str) -> Flags:
        if text.isdecimal() and int(text[:9]) < len(self._aliases):
            text = self._aliases[int(text[:9])]
        return frozenset(self._flag.findall(text))

    def forms(self, stem: Stem) -> list[str]:
        """The different words that a stem makes."""
        if not stem.text or stem.flags & self._not_alone:
            return []
        return list(dict.fromkeys(self._forms(stem)))

    def stands_alone(self, stem: Stem) -> bool:
        """Whether a stem is a word. In French most need an affix, but take one that adds nothing."""
        if stem.flags & self._not_alone:
            return False
        return not stem.flags & self._needs_affix or bool(stem.flags & self._silent)

    def forbidden(self, stems: list[Stem]) -> set[str]:
        """What the rules would make, but the dictionary lists as wrong. A stem that it also lists as right stays."""
        wrong = {form for stem in stems if stem.flags & self._forbidden for form in self._forms(stem)}
        return wrong - {stem.text for stem in stems if self.stands_alone(stem)}

    def _rules(self, lines: list[list[str]]) -> dict[tuple[str, str], list[Affix]]:
        """Each side's and flag's affixes. A flag's first line says only whether they combine."""
        rules: dict[tuple[str, str], list[Affix]] = {}
        combines = {}
        for side, flag, strip, added, *rest in lines:
            if (side, flag) not in combines:
                combines[side, flag] = strip == "Y"
                rules[side, flag] = []
                continue
            add, _, more = added.partition("/")
            flags = self.flags(more)
            is_elision = side == "PFX" and "'" in add  # l'eau is two words
            if not (is_elision or flags & self._not_alone):
                condition = _condition(rest[0] if rest else ".", side)
                affix = Affix(side, combines[side, flag], _letters(strip), _letters(add), condition, flags)
                rules[side, flag].append(affix)
        return rules

    def _forms(self, stem: Stem) -> Iterator[str]:
        if not stem.flags & self._needs_affix:
            yield stem.text
        yield from self._suffixed(stem.text, stem.flags, None)
        for word, prefix in self._affixed(stem.text, stem.flags, "PFX"):
            if self._ends_a_word(prefix):
                yield word
            if prefix.combines:
                yield from self._suffixed(stem.text, stem.flags | prefix.flags, prefix)

    def _suffixed(self, stem: str, flags: Flags, prefix: Affix | None) -> Iterator[str]:
        """The stem with one suffix or two, and with any prefix."""
        for word, suffix in self._affixed(stem, flags, "SFX"):
            if prefix:
                yield from self._with_both(word, prefix, suffix)
                continue
            if self._ends_a_word(suffix):
                yield word
            if suffix.flags.isdisjoint(self._leading_on):
                continue
            yield from (form for form, last in self._affixed(word, suffix.flags, "SFX") if self._ends_a_word(last))
            for _, allowed in self._affixed(word, suffix.flags, "PFX"):
                yield from self._with_both(word, allowed, suffix)

    def _with_both(self, suffixed: str, prefix: Affix, suffix: Affix) -> Iterator[str]:
        paired = bool(prefix.flags & self._circumfix) == bool(suffix.flags & self._circumfix)
        word = prefix.on(suffixed)
        if not (word and paired and prefix.combines and suffix.combines):
            return
        if not prefix.flags & suffix.flags & self._needs_affix:
            yield word
        yield from (form for form, last in self._affixed(word, suffix.flags, "SFX") if self._ends_a_word(last))

    def _affixed(self, word: str, flags: Flags, side: str) -> Iterator[tuple[str, Affix]]:
        if self.is_exhausted:
            return
        if (side, flags) not in self._allowed:
            self._allowed[side, flags] = [affix for flag in sorted(flags) for affix in self.rules.get((side, flag), ())]
        allowed = self._allowed[side, flags]
        self._tries += len(allowed)
        for affix in allowed:
            if form := affix.on(word):
                yield form, affix

    def _ends_a_word(self, affix: Affix) -> bool:
        return affix.flags.isdisjoint(self._needs_affix) and affix.flags.isdisjoint(self._circumfix)

    def _changes_nothing(self, affix: Affix) -> bool:
        return affix.strip == affix.add and self._ends_a_word(affix)


def encoding_in(aff_file: bytes) -> str | None:
    """The encoding that an .aff file names for itself and its dictionary, if Python has it."""
    if named := re.search(rb"^(?:\xef\xbb\xbf)?SET\s+(?:microsoft-)?([\w-]+)", aff_file, re.MULTILINE):
        with suppress(LookupError, UnicodeError):
            aff_file.decode(named[1].decode(), "surrogateescape")
            return named[1].decode()
    return None


def _letters(written: str) -> str:
    return "" if written == "0" else written


def _condition(text: str, side: str) -> re.Pattern[str]:
    """Hunspell's conditions know only the dot and sets of letters, with no ranges."""
    parts = _CONDITION_PART.findall(text)
    pattern = ""
    for part in parts if side == "PFX" else reversed(parts):
        letters = re.escape(part[1:-1].removeprefix("^"))
        if letters:
            pattern += f"[^{letters}]" if part[1] == "^" else f"[{letters}]"
        else:
            pattern += part if part == "." else re.escape(part)
    return re.compile(pattern)
