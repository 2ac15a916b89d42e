"""What one card more or less would do to a deck."""

from collections import Counter, defaultdict

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.games.syllables.engine.odds import DEALS, Hands, Sample, syllable_use
from wordlab.games.syllables.engine.search import chains_from, finder_of
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.words.chains import Chain, Chains

CANDIDATES = 120  # of the language's commonest syllables
VARIETY = 0.1  # in a ranking, 10% more words are worth one point of playability


def rank_changes(deck: Deck, vocabulary: str = "adult") -> pd.DataFrame:
    """What adding or cutting one card of each syllable would do, best first.

    Columns: change, syllable, copies, playable (the change in `playability`), words (gained or lost) and score.
    """
    copies, made = copies_of(deck), finder_of(deck, vocabulary).chains
    supply = copies + Counter({*copies, *dict(syllable_use(deck, vocabulary).most_common(CANDIDATES))})
    within_reach = {}  # each chain that one more card would allow, and that card; "" if it needs none
    gained, words = defaultdict(set), set(made.values())
    for chain, word in chains_from(supply, deck, vocabulary, longest=5).items():
        lacking = [syllable for syllable in set(chain) if chain.count(syllable) > copies[syllable]]
        if len(lacking) < 2:
            within_reach[chain] = "".join(lacking)
            gained[within_reach[chain]].add(word)
    gains, lost = _gains(Sample(deck), within_reach, sorted(supply)), words_lost(made, copies)
    cap = most(copies.total())
    rows = [("add", s, copies[s], gain, len(gained[s] - words)) for s, gain in gains.items() if copies[s] < cap]
    rows += [("cut", s, copies[s], -gain, -lost[s]) for s, gain in gains.items() if copies[s]]
    frame = pd.DataFrame(rows, columns=["change", "syllable", "copies", "playable", "words"])
    frame["score"] = frame.playable + VARIETY * frame.words / max(1, len(words))
    return frame.sort_values("score", ascending=False, kind="stable", ignore_index=True)


def _gains(sample: Sample, within_reach: dict[Chain, str], syllables: list[str]) -> dict[str, float]:
    """The change in playability from one more card of each syllable, whether it comes as the lead or in the hand."""
    anyway, as_lead, in_hand = 0, defaultdict[str, Hands](int), defaultdict[str, Hands](int)
    for chain, lacking in within_reach.items():
        for syllable in {lacking} if lacking else set(chain):
            # A hand's first card stands for the lead, and the card in question takes the place that this leaves.
            led = sum(sample.first[s] for s in set(chain) if s != syllable or chain.count(s) > 1)
            hands = sample.completing(chain, but=syllable)
            as_lead[syllable] |= hands
            in_hand[syllable] |= hands & led
            if not lacking:
                anyway |= sample.completing(chain) & led
    worth = {s: sample.size * (anyway | in_hand[s]).bit_count() + as_lead[s].bit_count() for s in syllables}
    cards = sample.copies.total()
    usual = sum(worth[syllable] * count / cards for syllable, count in sample.copies.items())
    return {syllable: (its - usual) / DEALS / (cards + 1) for syllable, its in worth.items()}


def words_lost(made: Chains, copies: Counter[str]) -> Counter[str]:
    """For each syllable, how many words need every one of its cards, however they are laid."""
    needs: dict[str, set[str]] = {}
    for chain, word in made.items():
        used_up = {syllable for syllable in chain if chain.count(syllable) == copies[syllable]}
        needs[word] = needs.get(word, used_up) & used_up
    return Counter(syllable for used_up in needs.values() for syllable in used_up)


def most(cards: int) -> int:
    """The most copies of a syllable worth suggesting: beyond this, games repeat the same few words."""
    return max(3, round(cards / 16))
