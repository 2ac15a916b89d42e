"""Lexicons: which words are valid, who knows them, how common they are and how they divide."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from typing import TypeVar

from wordlab.words.frequencies import estimated_frequencies
from wordlab.words.languages import language_name
from wordlab.words.order import in_order
from wordlab.words.shipped import LANGUAGES, sections
from wordlab.words.spelling import Letters, checked_code, is_letter, letter_set, letters_of, spelling, written
from wordlab.words.syllables import syllabify
from wordlab.words.wordlist import Entry, division

VOCABULARIES = ("child", "adult", "expert")

Item = TypeVar("Item")
Division = str | Sequence[str]  # "ba-hay" or ("ba", "hay")


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """The valid words of a language. Immutable, and hashed by identity, so it can key a cache."""

    language: str
    _valid: frozenset[str]
    _known: Mapping[str, frozenset[str]]
    _linkers: frozenset[str] = frozenset()
    _divisions: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    _shares: Mapping[str, float] | None = None  # from the designer's counts
    _set: Letters | None = None  # the letters that it is searched with; None for all that its words have

    @classmethod
    def from_entries(cls, entries: Iterable[Entry | str], language: str) -> "Lexicon":
        """A designer's own list, in any language. Every profile knows every word but the profane."""
        code = checked_code(language)
        counts: dict[str, float] = defaultdict(float)
        divisions = {}
        for entry in map(_entry, _several(entries, "entries")):
            word = _word(entry.word, code)
            counts[word] += entry.count or 0
            if entry.syllables:
                divisions[word] = _checked_division(word, entry.syllables, code)
        valid = frozenset(counts)
        offered = valid - _listed_under(code, "unoffered", "slurs")
        shares = _shares(counts) if any(counts.values()) else None
        return cls(code, valid, dict.fromkeys(VOCABULARIES, offered), _divisions=divisions, _shares=shares)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and (word in self._valid or self._stored(word) in self._valid)

    def __len__(self) -> int:
        return len(self._valid)

    def __iter__(self) -> Iterator[str]:
        return iter(self._sorted)

    def __repr__(self) -> str:
        return f"<Lexicon {self.language}: {len(self):,} words>"

    def using(self, pieces: Iterable[str]) -> "Lexicon":
        """The same words, to be searched with the letters on these tiles or cards.

        >>> Lexicon.from_entries(["fête"], "fr").using("EFT").spelt("FETE")
        'fête'
        """
        letters = letter_set(pieces, self.language)
        # Only accented and special letters make a difference, so sets that share those share one lexicon.
        special = frozenset(letter for letter in letters if written(letter, self.language, frozenset()) != letter)
        return _using(self, special)

    def written(self, word: str) -> str:
        """The letters that a word, a tile or a card is searched by: no hyphens, and only the accents in use."""
        return written(_text(word), self.language, self._characters if self._set is None else self._set)

    def written_syllables(self, word: str) -> tuple[str, ...]:
        """A word's syllables, as cards spell them."""
        syllables = self.syllables(word)
        return syllables if word.isascii() else tuple(map(self.written, syllables))

    def anagrams(self, letters: str) -> list[str]:
        """The valid words that use exactly these letters, sorted. Hyphens do not count."""
        return in_order(self._by_letters.get(_shuffled(self.written(letters)), ()), self.language)

    def spelt(self, letters: str) -> str | None:
        """The valid word that these letters spell in this order, hyphens restored: magaral is mag-aral."""
        return next(iter(self.readings(letters)), None)

    def readings(self, letters: str) -> list[str]:
        """Every valid word that these letters spell in this order, the exact one first: cote, coté, côte, côté."""
        word = spelling(_text(letters), self.language)
        plain = self.written(word)
        found = [word, plain, *self._respelt.get(plain, ())]
        return [reading for reading in dict.fromkeys(found) if reading in self._valid]

    def known(self, vocabulary: str) -> frozenset[str]:
        """The words that a "child", an "adult" or an "expert" would offer."""
        if vocabulary not in VOCABULARIES:
            raise ValueError(f'{vocabulary!r} is not a vocabulary. Choose "child", "adult" or "expert".')
        return self._known[vocabulary]

    def commonest(self, n: int | None = None) -> list[str]:
        """The n commonest words that may be offered, or all of them, commonest first."""
        if n is not None and (not hasattr(n, "__index__") or n < 0):
            raise ValueError(f"{n!r} is not a number of words. Write a whole number from 0 up.")
        return self._ranked[:n]

    def frequency(self, word: str) -> float:
        """The share of running text that is this word: above 0 for a valid word, and 0 for any other."""
        return self._frequencies.get(self._stored(_text(word)), 0.0)

    def syllables(self, word: str) -> tuple[str, ...]:
        """A word's syllables: the designer's division if there is one, or else by rule."""
        word = spelling(_text(word), self.language)
        return self._divisions.get(word) or syllabify(word, self.language)

    def without_linkers(self) -> "Lexicon":
        """This lexicon less Filipino linker forms, such as bagong (bago + ng)."""
        return self._unlinked if self._linkers else self

    def changed(
        self,
        allow: Iterable[str] = (),
        ban: Iterable[str] = (),
        divisions: Mapping[str, Division] | None = None,
    ) -> "Lexicon":
        """A lexicon with the designer's changes. Every profile knows an allowed word; a ban outranks it."""
        code = self.language
        banned = {_word(word, code) for word in _several(ban, "ban")}
        allowed = {_word(word, code) for word in _several(allow, "allow")} - banned
        if not isinstance(divisions, Mapping | None):
            raise ValueError('divisions pairs each word with its syllables. Write {"bahay": "ba-hay"}.')
        given = (divisions or {}).items()
        corrected = {_word(word, code): _checked_division(word, divided, code) for word, divided in given}
        return replace(
            self,
            _valid=(self._valid | allowed) - banned,
            _known={name: (words | allowed) - banned for name, words in self._known.items()},
            _linkers=self._linkers - allowed - banned,
            _divisions={**self._divisions, **corrected},
        )

    def _stored(self, text: str) -> str:
        """A word as this lexicon would hold it. Accents that none of its words have do not count: café is cafe."""
        word = spelling(text, self.language)
        if word.isascii() or word in self._valid:
            return word
        return "".join(written(sign, self.language, self._characters) if is_letter(sign) else sign for sign in word)

    @cached_property
    def _characters(self) -> Letters:
        return letter_set(set("".join(self._valid)), self.language)

    @cached_property
    def _unlinked(self) -> "Lexicon":
        return self.changed(ban=self._linkers)

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self._valid)

    @cached_property
    def _respelt(self) -> dict[str, list[str]]:
        """The words that are not written as they are spelt, by how they are written."""
        index = defaultdict(list)
        for word in self._sorted:
            if not (word.isascii() and word.isalpha()) and self.written(word) != word:
                index[self.written(word)].append(word)
        return dict(index)

    @cached_property
    def _by_letters(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for word in self._sorted:
            index[_shuffled(self.written(word))].append(word)
        return index

    @cached_property
    def _frequencies(self) -> dict[str, float]:
        if self._shares is None:
            obscure = self._valid - self._known["adult"] if self.language == "en" else ()
            return estimated_frequencies(self._valid, self.language, self._known["child"], obscure)
        rarest = min(self._shares.values())
        return {word: self._shares.get(word, rarest) for word in self._sorted}

    @cached_property
    def _ranked(self) -> list[str]:
        # Sorted twice, so that ties fall alphabetically on every machine.
        return sorted(sorted(self._known["expert"]), key=self._frequencies.__getitem__, reverse=True)


def lexicon(language: str = "en") -> Lexicon:
    """The built-in lexicon of a language: en, fil, sv, es, de, fr, it, nl, pt, ru or el.

    >>> "niño" in wordlab.lexicon("es")
    True
    """
    code = language if language in LANGUAGES else checked_code(language)
    if code not in LANGUAGES:
        choices = ", ".join(f'"{other}" ({language_name(other)})' for other in LANGUAGES)
        raise ValueError(
            f'There is no built-in word list for "{language}". Choose {choices}, '
            "or load your own list, with one word on each line."
        )
    return _built_in(code)


@lru_cache(maxsize=16)
def _using(words: Lexicon, special: Letters) -> Lexicon:
    """Cached, so that equal sets get the very same lexicon, and all that is cached on it."""
    if words._set is None and not special and "".join(words._characters).isascii():
        return words
    return replace(words, _set=special)


@cache
def unfit_for_children(code: str) -> frozenset[str]:
    """A language's profanity and words on adult themes, as far as they are listed."""
    return _listed_under(code, "grown_up", "unoffered", "slurs")


def _listed_under(code: str, *headings: str) -> frozenset[str]:
    listed = sections(code) if code in LANGUAGES else {}
    return frozenset(word for heading in headings for word in listed.get(heading, ()))


@cache
def _built_in(code: str) -> Lexicon:
    """A file lists each word once, under the first profile that knows it."""
    listed = sections(code)
    child = listed["child"]
    adult = child | listed["adult"]
    expert = adult | listed["expert"]
    known = {"child": child, "adult": adult, "expert": expert}
    return Lexicon(code, expert | listed["unoffered"], known, listed.get("linkers", frozenset()))


def _shares(counts: Mapping[str, float]) -> dict[str, float]:
    """Counts as shares of their total; a word without a count is as rare as the rarest."""
    rarest = min(count for count in counts.values() if count > 0)
    filled = {word: max(count, rarest) for word, count in counts.items()}
    total = sum(filled.values())
    return {word: count / total for word, count in filled.items()}


def _shuffled(letters: str) -> str:
    """What all anagrams of these letters have in common."""
    return "".join(sorted(letters))


def _entry(given: Entry | str) -> Entry:
    return Entry(*given) if isinstance(given, tuple | list) else Entry(given)


def _text(word: object) -> str:
    if not isinstance(word, str):
        raise ValueError(f'{word!r} is not a word. Write it as text, such as "bahay".')
    return word


def fault_in(word: str, divided: str, code: str) -> str:
    """Why a lexicon could not take this word and its division, with the remedy; empty if it can."""
    try:
        _checked_division(_word(word, code), divided or word, code)
    except ValueError as error:
        return str(error)
    return ""


def _word(text: object, code: str) -> str:
    word = spelling(_text(text), code)
    if not letters_of(word):
        raise ValueError(f'"{text}" is not a word. Write it with letters.')
    return word


def _several(items: Iterable[Item], name: str) -> Iterable[Item | str]:
    """A lone word stands for a list of one, and is never read letter by letter."""
    if not isinstance(items, Iterable):
        raise ValueError(f'{name} is a list of words, not {items!r}. Write ["bahay"].')
    return [items] if isinstance(items, str) else items


def _checked_division(word: str, divided: Division, code: str) -> tuple[str, ...]:
    text = "-".join(map(_text, _several(divided, f'The division of "{word}"')))
    syllables = division(spelling(text, code))
    if "".join(syllables) != letters_of(spelling(word, code)):
        raise ValueError(
            f'The division "{text}" does not spell "{word}". '
            f'Write the same letters with hyphens between syllables, such as "{"-".join(syllabify(word, code))}".'
        )
    return syllables
