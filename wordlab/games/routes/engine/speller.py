"""The words that a set's tags make with its airports' codes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from wordlab.core.deck import Deck
from wordlab.core.vocabulary import words_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.alphabets import upper
from wordlab.words.anagrams import BLANK, WordSet, members
from wordlab.words.languages import alphabet
from wordlab.words.lexicon import Lexicon
from wordlab.words.tiles import Speller, Word, without

Tags = tuple[str, ...]

CHAINS_FOLLOWED = 8  # at each step of the search for the longest
LONGEST_CONTROL = 7  # letters in an airport's word, as far as bots and `moves()` look
MOST_CONTROLS = 60  # words that they look at for one airport, the shortest first


class CodeSpeller(Speller):
    """Spells with an airport's code, for dropping tags there and for controlling it."""

    def __init__(self, lexicon: Lexicon, singles: Tags) -> None:
        super().__init__(lexicon, singles)
        self._is_single = frozenset(singles).__contains__
        self._tag_for = {self.letters[tag]: tag for tag in singles}
        # Where every single tag is one character of its own, a word's letters say which tags it takes.
        self._simple = len(self._tag_for) == len(singles) and all(len(letter) == 1 for letter in self._tag_for)
        # Bots ask about the same airports turn after turn.
        self.fits = lru_cache(maxsize=20_000)(self._quick_fits if self._simple else self.plain_fits)

    # Dropping

    def drop_words(self, code: str, there: Sequence[str], tag: str, vocabulary: str = "") -> list[str]:
        """The words that a code, the tags already there and one more tag make."""
        return self.unscramble((*code, *there, tag), vocabulary)

    def plain_fits(self, code: str, there: Tags, vocabulary: str) -> dict[str, int]:
        """The tags that could be dropped next, with the number of words that each makes. `fits` remembers them."""
        counts = {tag: len(self.drop_words(code, there, tag, vocabulary)) for tag in self.singles}
        return {tag: count for tag, count in counts.items() if count}

    def _quick_fits(self, code: str, there: Tags, vocabulary: str) -> dict[str, int]:
        """As `plain_fits`, with one look in the index for all the tags."""
        text = self.text((*code, *there))
        if len(text) != len(code) + len(there):
            return self.plain_fits(code, there, vocabulary)
        known = self.lexicon.known(vocabulary) if vocabulary else None
        counts = {}
        for letter, words in self.index_for(vocabulary).with_one_more(text).items():
            count = len(words if known is None else known.intersection(words))
            if count and letter in self._tag_for:
                counts[self._tag_for[letter]] = count
        return dict(sorted(counts.items()))

    def longest_chain(self, code: str, tags: Sequence[str], vocabulary: str) -> list[str]:
        """The longest run of words found by adding these tags to a code one by one: RAFT, RAFTS, CRAFTS."""
        supply = Counter(tag for tag in tags if tag != BLANK)
        chains: list[Tags] = [()]
        while longer := self._one_longer(code, chains[:CHAINS_FOLLOWED], supply, vocabulary):
            chains = longer
        best = chains[0]
        return [self.drop_words(code, best[:step], tag, vocabulary)[0] for step, tag in enumerate(best)]

    def _one_longer(self, code: str, chains: list[Tags], supply: Counter[str], vocabulary: str) -> list[Tags]:
        """Those that make more words come first: they are the likeliest to lead on."""
        words_made = {}
        for chain in chains:
            for tag, count in self.fits(code, chain, vocabulary).items():
                if chain.count(tag) < supply[tag]:
                    words_made[*chain, tag] = count
        ranked = sorted(words_made, key=words_made.__getitem__, reverse=True)
        one_for_each_set_of_tags = {tuple(sorted(chain)): chain for chain in ranked}
        return list(one_for_each_set_of_tags.values())

    # Controlling

    def with_code(self, code: str, hand: Sequence[str], shortest: int, vocabulary: str) -> WordSet:
        """The words, in `index_for(vocabulary)`, whose letters are a code's and some single-letter tags'."""
        text = self.text([*code, *filter(self._is_single, hand)])
        index = self.index_for(vocabulary)
        sized = index.sized(max(shortest, len(code) + 1), max(shortest, LONGEST_CONTROL))
        words = index.holding(sized & index.known(vocabulary), self.text(code))
        return index.within(words, text, hand.count(BLANK))

    def fewest_with_code(self, code: str, hand: Sequence[str], shortest: int, vocabulary: str) -> int:
        """How many words `with_code` is sure to find, known without a search: those that take only one tag."""
        if shortest > len(code) + 1 or not self._simple:
            return 0
        fits = self.fits(code, (), vocabulary)
        return sum(map(fits.__getitem__, fits.keys() & hand))

    def completions(self, code: str, hand: Sequence[str], shortest: int, vocabulary: str) -> list[Word]:
        """Each choice of single-letter tags that makes a word of modest length with a code."""
        return self._choices(code, self._control_words(code, hand, shortest, vocabulary), hand)

    def best_completion(
        self, code: str, hand: Sequence[str], shortest: int, vocabulary: str, worth: Mapping[str, float]
    ) -> Word:
        """The first of the `completions` whose tags are worth most; or no tags, if there is none."""
        words = self._control_words(code, hand, shortest, vocabulary)
        if self._simple:
            words = self._dearest(code, words, worth)
        return max(self._choices(code, words, hand), key=lambda tags: sum(worth[tag] for tag in tags), default=[])

    def _control_words(self, code: str, hand: Sequence[str], shortest: int, vocabulary: str) -> list[str]:
        numbers = members(self.with_code(code, hand, shortest, vocabulary))[:MOST_CONTROLS]
        written = self.index_for(vocabulary).letters
        return [written[number] for number in numbers.tolist()]

    def _dearest(self, code: str, words: list[str], worth: Mapping[str, float]) -> list[str]:
        """The code adds the same to each word, so words can be compared before their tags are picked out."""
        of_letter = dict.fromkeys(self.text(code), 0.0) | {letter: worth[tag] for letter, tag in self._tag_for.items()}
        totals = [sum(map(of_letter.__getitem__, word)) for word in words]
        most = max(totals, default=0)
        return [word for word, total in zip(words, totals) if total == most]

    def _choices(self, code: str, words: list[str], hand: Sequence[str]) -> list[Word]:
        """The different choices of tags that make these words with a code."""
        if self._simple:
            return self._quick_choices(code, words)
        choices = (self.joining(code, word, hand) for word in words)
        different = {tuple(sorted(tags)) for tags in choices if tags}
        return [list(tags) for tags in sorted(different)]

    def _quick_choices(self, code: str, words: list[str]) -> list[Word]:
        """What `joining` gives for each word, by striking out the code's letters."""
        for letter in self.text(code):
            words = [word.replace(letter, "", 1) for word in words]
        different = set(map("".join, map(sorted, words)))
        return [[self._tag_for[letter] for letter in rest] for rest in sorted(different)]

    def joining(self, code: str, word: str, hand: Sequence[str]) -> Word | None:
        """The single-letter tags that spell a word together with the whole of a code, or None."""
        spelt = self.spell(word, (*code, *filter(self._is_single, hand)))
        return None if spelt is None else without(spelt, code)


_speller = lru_cache(maxsize=4)(CodeSpeller)  # so that an edit which leaves the letters alone keeps what was found


@lru_cache(maxsize=8)
def speller_of(deck: Deck, more: Tags = ()) -> CodeSpeller:
    """Spells with the tags in the set's box, and any `more` single letters. A tag whose count is 0 is not in it."""
    box = box_of(deck)
    words = words_of(deck).using({*box.tags, *box.codes, *more})
    return _speller(words, tuple(sorted({*box.singles, *more})))


def alphabet_speller(deck: Deck) -> CodeSpeller:
    """With the language's whole alphabet too, so that a Swedish set has Å, Ä and Ö, and a Filipino one NG."""
    return speller_of(deck, tuple(upper(letter, deck.language) for letter in alphabet(deck.language)))
