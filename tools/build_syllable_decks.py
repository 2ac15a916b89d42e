"""Make decks/pantig.toml and decks/english-syllables.toml, and measure them on seeds that the search never saw.

    python tools/build_syllable_decks.py [pantig] [english-syllables]

Cards come from a pool of syllables that a teacher would recognise. Annealing chooses their copies by a quick
estimate that holds three things together: small hands have words, words can be stolen, and no ten words dominate.
"""

import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import wordlab
from wordlab.games.syllables import KIND
from wordlab.games.syllables.engine.edits import USUAL, Mix, with_actions
from wordlab.games.syllables.engine.search import chains_from

CARDS = 110
STEPS = 40_000
VARIETY = 0.5  # how much the ten likeliest words' share counts against a deck
HAND = 4  # hands are about this small for most of a game


@dataclass(frozen=True)
class Recipe:
    title: str
    language: str
    about: str
    kept: str  # syllables that the deck must have
    pool: str  # and those that it may have
    different: int
    most_copies: int  # of a kept syllable; any other has three at most
    steals: float  # how much stealing counts for, against playability
    mix: Mix = USUAL
    hook: str = ""  # opens the rule sheet, for players who do not read `about`'s English


RECIPES = {
    "pantig": Recipe(
        "Pantig",
        "fil",
        "Filipino syllables. TOKI reverses play, LAKTAW skips a player, +DOS and +KWATRO make you or the next player "
        "draw two or four, PITIK makes anyone draw one, and TODAS stands in for the lead.",
        "a i u ba ka da ga ha la ma na nga pa ra sa ta wa ya te an in mag hay",
        """o be te bi di gi hi ki li mi ni pi ri si ti wi bo ko do go ho lo mo no ngo po ro so to yo bu ku du gu hu lu
        mu nu pu su tu an in um mag nag pag han hin kan lan man nan pan ran san tan wan yan bay hay lay may say tay
        law raw taw bas kas las pas tas wal sal bal kal lat pat kat lit sak tak lak tin sin lin kin sang lang tang""",
        different=57,
        most_copies=7,
        steals=1,
        hook="Magdugtong ng mga pantig, at mang-agaw ng mga salita.",
    ),
    "english-syllables": Recipe(
        "English syllables",
        "en",
        "Beginnings, roots and endings of English words: re + port, then re + port + er.",
        "a be con de in re un ed er ing ly",
        """ad al an ant ar at com dis en ent es est ex ful im ion ish ive less ment ness on or out per pre pro ter y
        act age arm art band bat board book call camp can cap car cast cent cord count ear eat end fast fer find
        fin fit fold for form front hand hard head help hold kind land lay lead light line list load lock long low man
        mark mind mount new pack pain part pass pen plain plant play point port pos post press print quest read rest
        roll round sent serv sert set short side sign sist sort sound spect stand start strict tain tend ten test
        tract turn vent ver vert view war word work""",
        different=47,
        most_copies=13,
        steals=0,
        # Few draws: these cards are so easy to use that, when banking, lucky draws would outweigh knowing words.
        mix=Mix("draw2 replace skip flick reverse draw4 replace skip flick reverse draw2 skip reverse flick replace"),
    ),
}


class Estimate:
    """How a deck of the pool's syllables would play for one vocabulary, without playing it."""

    def __init__(self, pool: list[str], recipe: Recipe, vocabulary: str) -> None:
        # Without linker forms, so that no card earns its place by adding -ng to other words.
        deck = KIND.deck(language=recipe.language).with_rules(linkers=False)
        chains = list(chains_from(dict.fromkeys(pool, 2), deck, vocabulary, longest=3))
        number = {syllable: place for place, syllable in enumerate(pool)}
        row = {chain: place for place, chain in enumerate(chains)}
        self.recipe = recipe
        self.cards = np.array([[number[s] for s in chain] + [len(pool)] * (3 - len(chain)) for chain in chains])
        steals = []
        for chain in chains:
            ends = (chain[:-1], chain[-1]), (chain[1:], chain[0])
            steals += [(row[word], number[card]) for word, card in ends if word in row]
        self.stolen, self.thief = np.array(steals).T

    def __call__(self, copies: np.ndarray) -> float:
        held = np.append(1 - (1 - HAND / CARDS) ** copies, 1)
        offered = held[self.cards].prod(axis=1)
        for_lead = np.bincount(self.cards.ravel(), offered.repeat(3), len(held))[:-1] / np.maximum(held[:-1], 1e-9)
        # Players lead with their hardest card, so the worst leads count for more than their share.
        playable = 1 - np.sqrt(copies @ np.exp(-2 * for_lead) / CARDS)
        # Easy cards are soon played, so it is the hard ones that rivals still hold when they may steal.
        lingering = held[:-1] * (0.5 + 3 / (1 + for_lead))
        stealable = 1 - np.exp(-np.bincount(self.stolen, lingering[self.thief], len(offered)))
        steals = offered @ stealable
        top_ten = np.partition(offered, -10)[-10:].sum()
        return playable + (self.recipe.steals * steals - VARIETY * top_ten) / offered.sum()


def best_copies(recipe: Recipe) -> Counter[str]:
    pool = list(dict.fromkeys([*recipe.kept.split(), *recipe.pool.split()]))
    adult = Estimate(pool, recipe, "adult")
    child = Estimate(pool, recipe, "child")
    random = np.random.default_rng(1)
    fewest = np.isin(pool, recipe.kept.split())
    copies = np.bincount(np.arange(CARDS) % recipe.different, minlength=len(pool))
    most = np.where(fewest, recipe.most_copies, 3)
    score = -np.inf
    for heat in np.geomspace(2e-3, 2e-5, STEPS):
        trial = copies.copy()
        trial[random.choice(np.flatnonzero(copies > fewest))] -= 1
        trial[random.integers(len(pool))] += 1
        if (trial <= most).all() and np.count_nonzero(trial) >= recipe.different:
            its = 0.75 * adult(trial) + 0.25 * child(trial)
            if its > score + heat * np.log(random.random()):
                copies = trial
                score = its
    return +Counter(dict(zip(pool, copies.tolist())))


def build(recipe: Recipe) -> wordlab.Deck:
    rows = [{"syllable": syllable, "count": count} for syllable, count in best_copies(recipe).items()]
    deck = KIND.deck(recipe.title, recipe.language, cards=rows).with_details(about=recipe.about)
    return with_actions(deck, mix=recipe.mix).with_look(hook=recipe.hook)


if __name__ == "__main__":
    for name in sys.argv[1:] or RECIPES:
        deck = build(RECIPES[name])
        deck.save(Path(__file__).parents[1] / "decks" / f"{name}.toml")
        for mode in ("shed", "bank"):
            summary = wordlab.simulate(deck.with_rules(mode=mode), games=2000, seed=2718).summary()
            shown = ["passes", "steals", "top_words", "finished", "minutes", "distinct_words"]
            print(f"{name}, {mode}", summary.loc[shown].round(3), sep="\n")
