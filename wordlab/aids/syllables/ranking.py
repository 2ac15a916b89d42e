"""What one card more or less would do to a deck."""

from collections import Counter, defaultdict

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.games.syllables.odds import DEALS, Sample, syllable_use
from wordlab.games.syllables.search import chains_from, finder_of

CANDIDATES = 120  # of the language's commonest syllables
VARIETY = 0.1  # in a ranking, 10% more words are worth one point of playability


def rank_changes(deck: Deck, vocabulary: str = "adult") -> pd.DataFrame:
    """What adding or cutting one card of each syllable would do. Columns: change, syllable, copies, playable (the
    change in `playability`), words (gained or lost) and score, which weighs both. Best first."""
    sample, made = Sample(deck), finder_of(deck, vocabulary).chains
    copies, cards, size = sample.copies, sample.copies.total(), sample.size
    supply = copies + Counter({*copies, *dict(syllable_use(deck, vocabulary).most_common(CANDIDATES))})
    anyway, helped, gained, needed = 0, defaultdict[str, int](int), defaultdict(set), dict[str, set[str]]()
    for chain, word in chains_from(supply, deck, vocabulary, longest=5).items():
        lacking = [s for s in set(chain) if chain.count(s) > copies[s]]
        if len(lacking) == 1:
            gained[lacking[0]].add(word)
        # Here a hand's first card stands for the lead, and the card in question takes the place that this leaves.
        for syllable in set(lacking or chain) if len(lacking) < 2 else ():
            led = sum(sample.first[s] for s in set(chain) if chain.count(s) > (s == syllable))
            helped[f"{syllable} leads"] |= (hands := sample.completing(chain, but=syllable))
            helped[syllable] |= hands & led
            anyway |= 0 if lacking else sample.completing(chain) & led
    for chain, word in made.items():
        last = {s for s in chain if chain.count(s) == copies[s]}
        needed[word] = needed.get(word, last) & last
    lost, words = Counter(s for last in needed.values() for s in last), max(1, len(needed))
    worth = {s: size * (anyway | helped[s]).bit_count() + helped[f"{s} leads"].bit_count() for s in sorted(supply)}
    usual = sum(worth[s] * n / cards for s, n in copies.items())
    gain = {s: (its - usual) / DEALS / (cards + 1) for s, its in worth.items()}
    rows = [("add", s, copies[s], gain[s], len(gained[s] - needed.keys())) for s in gain if copies[s] < most(cards)]
    rows += [("cut", s, copies[s], -gain[s], -lost[s]) for s in gain if copies[s]]
    frame = pd.DataFrame(rows, columns=["change", "syllable", "copies", "playable", "words"])
    frame["score"] = frame.playable + VARIETY * frame.words / words
    return frame.sort_values("score", ascending=False, kind="stable", ignore_index=True)


def most(cards: int) -> int:
    """The most copies of a syllable worth suggesting: beyond this, games repeat the same few words."""
    return max(3, round(cards / 16))
