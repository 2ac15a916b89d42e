"""What one card more or less would do to a deck."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.games.syllables.engine.odds import DEALS, Hands, Sample, candidates
from wordlab.games.syllables.engine.search import chains_from, finder_of
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.words.chains import Chain, Chains

CANDIDATES = 120  # of the language's commonest syllables
VARIETY = 0.1  # in a ranking, 10% more words are worth one point of playability
LONGEST_RANKED = 5  # cards in a word; hands too seldom hold longer ones to change a ranking
_NO_CARD = ""


def rank_changes(deck: Deck, vocabulary: str = "adult") -> pd.DataFrame:
    """What adding or cutting one card of each syllable would do, best first.

    Columns: change, syllable, copies, playable (the change in `playability`), words (gained or lost) and score.
    """
    copies = copies_of(deck)
    made = finder_of(deck, vocabulary).chains
    words = set(made.values())
    supply = copies + Counter({*copies, *candidates(deck, vocabulary, CANDIDATES)})

    chains = chains_from(supply, deck, vocabulary, LONGEST_RANKED)
    within_reach = _within_reach(chains, copies)
    gained = defaultdict(set)
    for chain, card in within_reach.items():
        gained[card].add(chains[chain])

    gains = _gains(Sample(deck), within_reach, sorted(supply))
    lost = words_lost(made, copies)
    cap = too_common(copies.total())
    adds = []
    cuts = []
    for syllable, gain in gains.items():
        if copies[syllable] < cap:
            adds.append(("add", syllable, copies[syllable], gain, len(gained[syllable] - words)))
        if copies[syllable]:
            cuts.append(("cut", syllable, copies[syllable], -gain, -lost[syllable]))
    frame = pd.DataFrame(adds + cuts, columns=["change", "syllable", "copies", "playable", "words"])
    frame["score"] = frame.playable + VARIETY * frame.words / max(1, len(words))
    return frame.sort_values("score", ascending=False, kind="stable", ignore_index=True)


def words_lost(made: Chains, copies: Counter[str]) -> Counter[str]:
    """For each syllable, how many words need every one of its cards, however they are laid."""
    needs: dict[str, set[str]] = {}
    for chain, word in made.items():
        used_up = {syllable for syllable in chain if chain.count(syllable) == copies[syllable]}
        needs[word] = needs.get(word, used_up) & used_up
    return Counter(syllable for used_up in needs.values() for syllable in used_up)


def too_common(cards: int) -> int:
    """The copies of a syllable at which no more are suggested, since games would repeat the same few words."""
    return max(3, round(cards / 16))


def _within_reach(chains: Iterable[Chain], copies: Counter[str]) -> dict[Chain, str]:
    """Each chain that at most one more card would allow, and that card."""
    within_reach = {}
    for chain in chains:
        lacking = [syllable for syllable in set(chain) if chain.count(syllable) > copies[syllable]]
        if len(lacking) < 2:
            within_reach[chain] = lacking[0] if lacking else _NO_CARD
    return within_reach


def _gains(sample: Sample, within_reach: dict[Chain, str], syllables: Iterable[str]) -> dict[str, float]:
    """The change in playability from one more card of each syllable, whether it comes as the lead or in the hand.

    A hand's first card stands for the lead, and the card in question takes the place that this leaves.
    """
    anyway: Hands = 0
    as_lead = defaultdict[str, Hands](int)
    in_hand = defaultdict[str, Hands](int)
    for chain, lacking in within_reach.items():
        for syllable in set(chain) if lacking == _NO_CARD else {lacking}:
            led = sum(sample.first[lead] for lead in set(chain) if lead != syllable or chain.count(lead) > 1)
            hands = sample.completing(chain, but=syllable)
            as_lead[syllable] |= hands
            in_hand[syllable] |= hands & led
            if lacking == _NO_CARD:
                anyway |= sample.completing(chain) & led

    def worth(syllable: str) -> int:
        return sample.size * (anyway | in_hand[syllable]).bit_count() + as_lead[syllable].bit_count()

    cards = sample.copies.total()
    usual = sum(worth(syllable) * copies / cards for syllable, copies in sample.copies.items())
    return {syllable: (worth(syllable) - usual) / DEALS / (cards + 1) for syllable in syllables}
