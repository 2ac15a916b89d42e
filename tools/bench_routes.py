"""Air Routes' part of the benchmark: python tools/benchmark.py routes"""

from functools import cache, partial
from random import Random
from statistics import mean

from benchmark import edit_to_chart, report, timed

import wordlab
from wordlab.games.routes.speller import arrange, score, speller_of
from wordlab.games.routes.tables import box_of
from wordlab.words.anagrams import members
from wordlab.words.tiles import without

DECK = wordlab.load("world-airports")


def runs():
    def run(mode, seed):
        return len(wordlab.simulate(DECK.with_rules(mode=mode), 20, seed=seed).games)

    return {f"Air Routes, {mode}": partial(run, mode) for mode in ("collect", "drop")}


def bot_turns(mode):
    """Each whole turn of a game as the lab plays it, with a fresh bot for every move."""
    game = wordlab.new_game(DECK.with_rules(mode=mode), seed=1)

    def turn():
        seat = game.to_move
        while game.to_move == seat:
            game.play(game.suggest())

    while not game.over:
        yield timed(turn)


def total(hand, words):
    return score(DECK, words, without(hand, [tag for word in words for tag in word]))["total"]


def best_score(hand):
    """The exact best, by trying every set of tags that spells a word."""
    speller = speller_of(DECK)
    index = speller.index

    def spellings(word, tags):
        if not word:
            yield ()
        for tag in sorted(set(tags)):
            if word.startswith(speller.letters[tag]):
                yield from ((tag, *rest) for rest in spellings(word[len(tag) :], without(tags, [tag])))

    fitting = members(index.within(index.sized(2, 99) & index.known("expert"), speller.text(hand)))
    words = {tuple(sorted(tags)) for n in fitting for tags in spellings(index.letters[n], hand) if len(tags) > 1}

    @cache
    def best(tags):
        if not tags:
            return 0
        rests = ((word, without(tags, word)) for word in words if word[0] == tags[0])
        used = (total(word, [word]) + best(tuple(rest)) for word, rest in rests if rest is not None)
        return max([total(tags[:1], []) + best(tags[1:]), *used])

    return best(tuple(sorted(hand)))


def arranging():
    random, tags = Random(1), box_of(DECK).tags
    large, small = ([random.sample(tags, size) for _ in range(count)] for size, count in ((40, 100), (10, 100)))
    report("Air Routes: arranging 40 tags", [timed(partial(arrange, DECK, hand)) for hand in large])
    for name, hands, best in (
        ("40 tags, against all of them in words", large, lambda hand: total(hand, [hand])),
        ("10 tags, against an exact search", small, best_score),
    ):
        share = mean(total(hand, arrange(DECK, hand)) for hand in hands) / mean(map(best, hands))
        print(f"{name:46}{share:10.2%} of the score")


def main():
    for mode in ("collect", "drop"):
        report(f"Air Routes: a bot's turn, {mode}", bot_turns(mode))
    arranging()
    edit_to_chart("Air Routes: from an edit to the chart", "air-routes", 1, ["11", "12", "13", "14", "16", "17", "18"])
