"""Air Routes' part of the benchmark: python tools/benchmark.py routes"""

from collections import Counter
from functools import partial
from io import BytesIO
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_uppercase
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from benchmark import edit_to_chart, report, timed
from scipy.optimize import LinearConstraint, milp

import wordlab
from wordlab.charts import charts_of
from wordlab.games.routes import KIND
from wordlab.games.routes.engine.real_airports import real
from wordlab.games.routes.engine.scoring import arrange, total_for
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of

DECK = wordlab.load("world-airports")
HAND_SIZES = (20, 30, 40, 40)
HANDS = {"dealt hands": None, "a quarter vowels": 0.25, "a sixth vowels": 0.16, "nearly all vowels": 0.9}


def runs():
    def run(mode, seed):
        return len(wordlab.simulate(DECK.with_rules(mode=mode), 40, seed=seed).games)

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


def spellings(word, tags):
    """Every way to spell a word with these counted tags."""
    if not word:
        yield ()
    for size in range(1, min(len(word), 2) + 1):
        tag = word[:size].upper()
        if tags[tag]:
            tags[tag] -= 1
            yield from [(tag, *rest) for rest in spellings(word[size:], tags)]
            tags[tag] += 1


def best_score(deck, hand):
    """The proven best: an integer programme over every spelling of every word that the lab may offer."""
    held = Counter(hand)
    letters = set("".join(hand).lower())
    shortest = deck.rules["min_word"]
    known = [word for word in wordlab.lexicon("en").known("expert") if len(word) >= shortest and set(word) <= letters]
    words = sorted({tuple(sorted(tags)) for word in known for tags in spellings(word, held) if len(tags) > 1})
    if not words:
        return total_for(deck, hand, [])
    gains = [total_for(deck, word, [word]) - total_for(deck, word, []) for word in words]
    uses = LinearConstraint([[word.count(tag) for word in words] for tag in held], ub=list(held.values()))
    best = milp(
        [-gain for gain in gains], constraints=uses, integrality=1, options={"mip_rel_gap": 0, "presolve": False}
    )
    assert best.success, best.message
    return total_for(deck, hand, []) - round(best.fun)


def hand_of(size, vowel_share, random):
    """Tags from the starter: any, or with only this share of them holding a vowel."""
    tags = box_of(DECK).tags
    if vowel_share is None:
        return random.sample(tags, size)
    vowels = random.sample([tag for tag in tags if {*tag} & {*"AEIOU"}], round(size * vowel_share))
    return vowels + random.sample([tag for tag in tags if not {*tag} & {*"AEIOU"}], size - len(vowels))


def arranging(hands=12):
    """Hands of 20 to 40 tags. One with every tag in a word is at its best already, and needs no solver."""
    random = Random(1)
    seconds = []
    for (name, vowel_share), shortest in product(HANDS.items(), (2, 3, 4)):
        deck = DECK.with_rules(min_word=shortest)
        found = 0
        best = 0
        for size in islice(cycle(HAND_SIZES), hands):
            hand = hand_of(size, vowel_share, random)
            started = perf_counter()
            words = arrange(deck, hand)
            if size == max(HAND_SIZES):
                seconds.append(perf_counter() - started)
            total = total_for(deck, hand, words)
            found += total
            best += total if sum(map(len, words)) == size else best_score(deck, hand)
        print(f"{f'Arranging {name}, min_word {shortest}':46}{found / best:10.2%} of the best score")
    report(f"Air Routes: arranging {max(HAND_SIZES)} tags", seconds)


def ten_times():
    """Loading, checking and charting the starter and a set ten times its size, with no fit of theirs remembered."""
    pairs = [a + b for a, b in product(ascii_uppercase, repeat=2) if a + b not in box_of(DECK).points]
    tags = [row | {"count": row["count"] * 8} for row in DECK.rows()] + pairs[:390]
    airports = [real()[code].row for code in Random(1).sample(sorted(real()), 660)]
    large = DECK.with_table(tags).with_table(airports, "airports").with_rules(size=41)
    large = large.with_table([row | {"count": row["count"] * 10} for row in DECK.rows("routes")], "routes")
    jobs = {"load": wordlab.load, "check": lambda path: wordlab.check(wordlab.load(path))}
    for name in (name for name, chart in charts_of(KIND).items() if not chart.simulated):
        jobs[f"chart {name}"] = lambda path, name=name: wordlab.chart(wordlab.load(path), name).savefig(BytesIO())

    def seconds(job, path):
        speller_of(DECK).fits.cache_clear()
        started = process_time()
        job(path)
        return process_time() - started

    with TemporaryDirectory() as folder:
        paths = Path(folder, "starter.toml"), Path(folder, "large.toml")
        for deck, path in zip((DECK, large), paths):
            deck.save(path)
        for name, job in jobs.items():
            small, big = (median(seconds(job, path) for _ in range(3)) for path in paths)
            label = f"Air Routes, ten times the set: {name}"
            print(f"{label:46}{big * 1000:10,.0f} ms   {big / small:.1f} times as long")


def main():
    for mode in ("collect", "drop"):
        report(f"Air Routes: a bot's turn, {mode}", bot_turns(mode))
    arranging()
    ten_times()
    edit_to_chart("Air Routes: from an edit to the chart", "air-routes", 1, ["11", "12", "13", "14", "16", "17", "18"])
