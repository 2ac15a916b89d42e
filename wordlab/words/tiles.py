"""The words that lettered tiles make: tags of one letter or more, blanks, and codes of fixed letters."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from wordlab.words.anagrams import BLANK, VOWELS, Anagrams, WordSet, anagrams_of, members, spell
from wordlab.words.lexicon import Lexicon

Word = list[str]  # its tags, in order

# Letters of two characters. In any other language such a tag is two letters.
_DIGRAPHS = {"es": "CH LL RR", "ca": "NY QU", "fil": "NG", "cs": "CH", "sk": "CH DZ DŽ", "nl": "IJ", "hr": "DŽ LJ NJ",
             "hu": "CS DZ DZS GY LY NY SZ TY ZS", "cy": "CH DD FF NG LL PH RH TH"}  # fmt: skip


def is_single(tag: str, language: str) -> bool:
    """Whether a tag is one letter, which may be several characters."""
    return len(tag) == 1 or tag in ("L·L", *_DIGRAPHS.get(language, "").split())


def without(tags: Sequence[str], used: Sequence[str]) -> list[str] | None:
    """The tags that remain, or None if some that are used are not there."""
    rest = list(tags)
    for tag in used:
        if tag not in rest:
            return None
        rest.remove(tag)
    return rest


def _vowels_in(text: str) -> int:
    return sum(map(text.count, VOWELS.intersection(text)))


class _Letters(dict[str, str]):
    """What a tag spells, as the lexicon writes it: L·L is ll, and a blank is nothing."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.language = lexicon.language

    def __missing__(self, tag: str) -> str:
        return self.setdefault(tag, self.lexicon.written(tag))


class Speller:
    """With no `vocabulary`, a method gives every valid word; with one, those that such a player would offer."""

    def __init__(self, lexicon: Lexicon, singles: tuple[str, ...]) -> None:
        self.index, self.singles, self.letters = anagrams_of(lexicon), singles, _Letters(lexicon)
        self.wild = [self.letters[tag] for tag in singles if len(self.letters[tag]) > 1]
        self.fits = lru_cache(maxsize=20_000)(self._fits)
        self._holding_code = lru_cache(maxsize=1000)(self._words_holding)
        self._is_single = frozenset(singles).__contains__
        self._tag_for = {self.letters[tag]: tag for tag in singles}

    def index_for(self, vocabulary: str) -> Anagrams:
        """The smallest index that has a vocabulary's words. An expert knows nearly all, so needs none of their own."""
        return self.index if vocabulary == "expert" else anagrams_of(self.index.lexicon, vocabulary)

    def text(self, tags: Sequence[str]) -> str:
        return "".join(map(self.letters.__getitem__, tags))

    def vowel_share(self, tags: Sequence[str]) -> float:
        text = self.text(tags)
        return _vowels_in(text) / max(len(text), 1)

    def vowels_short(self, tags: Sequence[str]) -> float:
        """How many more vowels these tags would have, if they had the share that words need."""
        text = self.text(tags)
        return 0.4 * len(text) - _vowels_in(text)

    def unscramble(self, tags: Sequence[str], vocabulary: str = "") -> list[str]:
        """The words that use all these tags, the most familiar first."""
        lexicon, text, blanks = self.index.lexicon, self.text(tags), tags.count(BLANK)
        if blanks:
            words = self.index.sized(len(text) + blanks, len(text) + blanks * max(map(len, self.wild), default=1))
            found = [self.index.words[n] for n in members(self.index.holding(words, text))]
        else:
            found = self.index.made_of(text)
        if vocabulary and found:
            found = list(filter(lexicon.known(vocabulary).__contains__, found))
        if len(text) + blanks > len(tags) or (blanks and self.wild):
            found = [word for word in found if len(self.spell(word, tags) or ()) == len(tags)]
        if len(found) < 2:
            return found
        tiers = [lexicon.known(name) for name in ("expert", "adult", "child")]
        return sorted(found, key=lambda word: [word not in tier for tier in tiers])

    def in_order(self, tags: Sequence[str]) -> str:
        """The valid word that the tags spell as they lie, or nothing."""

        def reads(word: str, rest: Sequence[str]) -> bool:
            if not rest or not word:
                return not rest and not word
            options = (word[0], *self.wild) if rest[0] == BLANK else (self.letters[rest[0]],)
            return any(word.startswith(letter) and reads(word[len(letter) :], rest[1:]) for letter in options)

        if BLANK not in tags:
            return self.index.lexicon.spelt(self.text(tags)) or ""
        return next((word for word in self.unscramble(tags) if reads(self.index.lexicon.written(word), tags)), "")

    def spell(self, word: str, tags: Sequence[str]) -> list[str] | None:
        return spell(self.index.lexicon.written(word), tags, self.letters, self.wild)

    def share_with(self, tag: str, vocabulary: str) -> float:
        """The share of a vocabulary's words that hold this tag."""
        known = self.index.known(vocabulary)
        if not (known and self.letters[tag]):
            return float(tag == BLANK)
        return (known & self.index.with_run(self.letters[tag])).bit_count() / known.bit_count()

    def drop_words(self, code: str, there: Sequence[str], tag: str, vocabulary: str = "") -> list[str]:
        """The words that a code, the tags already there and one more tag make."""
        return self.unscramble((*code, *there, tag), vocabulary)

    def _fits(self, code: str, there: tuple[str, ...], vocabulary: str) -> dict[str, int]:
        """The tags that could be dropped next, with the number of words that each makes."""
        text, letters, made_of = self.text((*code, *there)), self.letters, self.index.made_of
        likely = [tag for tag in self.singles if BLANK in (tag, *there) or made_of(text + letters[tag])]
        return {tag: n for tag in likely if (n := len(self.drop_words(code, there, tag, vocabulary)))}

    def longest_chain(self, code: str, tags: Sequence[str], vocabulary: str) -> list[str]:
        """The longest run of words found by adding these tags to a code one by one: RAFT, RAFTS, CRAFTS."""
        supply, orders = Counter(tag for tag in tags if tag != BLANK), [tuple[str, ...]()]
        while True:
            # Tags that make more words come first: they are the likeliest to lead on.
            steps = [(order, tag, n) for order in orders[:8] for tag, n in self.fits(code, order, vocabulary).items()]
            steps.sort(key=lambda step: -step[2])
            longer = {tuple(sorted((*o, tag))): (*o, tag) for o, tag, _ in steps if o.count(tag) < supply[tag]}
            if not longer:
                break
            orders = list(longer.values())
        return [self.drop_words(code, orders[0][:step], tag, vocabulary)[0] for step, tag in enumerate(orders[0])]

    def with_code(self, code: str, hand: Sequence[str], shortest: int, vocabulary: str) -> WordSet:
        """The words, in `index_for(vocabulary)`, whose letters are a code's and some single-letter tags'."""
        text = self.text([*code, *filter(self._is_single, hand)])
        words = self._holding_code(code, shortest, vocabulary)
        return self.index_for(vocabulary).within(words, text, hand.count(BLANK))

    def _words_holding(self, code: str, shortest: int, vocabulary: str) -> WordSet:
        index = self.index_for(vocabulary)
        words = index.sized(max(shortest, len(code) + 1), max(shortest, 7)) & index.known(vocabulary)
        return index.holding(words, self.text(code))

    def completions(self, code: str, hand: Sequence[str], shortest: int, vocabulary: str) -> list[Word]:
        """Each choice of single-letter tags that makes a word of modest length with a code."""
        numbers = members(self.with_code(code, hand, shortest, vocabulary))[:60].tolist()
        words = list(map(self.index_for(vocabulary).letters.__getitem__, numbers))
        if BLANK in hand or self.wild:
            tiles = (*code, *(tag for tag in hand if tag in self.singles))
            choices = {tuple(sorted(without(self.spell(word, tiles) or (), code) or ())) for word in words}
            return sorted(map(list, filter(None, choices)))
        for letter in self.text(code):
            words = [word.replace(letter, "", 1) for word in words]
        return [list(map(self._tag_for.__getitem__, rest)) for rest in sorted(set(map(tuple, map(sorted, words))))]
