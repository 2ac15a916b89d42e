"""Build the part of WordNet 3.0 that estimates use.

apt-get install wordnet-base wordnet-sense-index
python tools/build_wordnet.py
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from wordfreq import get_frequency_dict

from wordlab.words.estimate.stored import FOLDER, as_array
from wordlab.words.estimate.wordnet import FORMAT, LINKS
from wordlab.words.lexicon import lexicon
from wordlab.words.wording import singular

TARGET = FOLDER / "wordnet.npz"
PARTS_OF_SPEECH = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
POINTERS = {"kinds": ("~", "~i"), "parts": ("%p", "%m", "%s"), "related": ("&", "=", "+", "-c", "-r", "\\", "^", "$")}
OFFENSIVE = {"obscenity", "ethnic slur", "disparagement"}
# The least share of running text for a word that is offered, for a name, and for a word that is only understood.
OFFERED = 2.5e-7
OFFERED_NAME = 8e-7
UNDERSTOOD = 4e-8
MOST_DEFINITIONS = 2500  # a word in more definitions than this says nothing about any of them


class Sense(NamedTuple):
    id: str
    field: int
    words: list[str]
    pointers: list[tuple[str, str]]
    definition: str


def read_senses(folder: Path) -> Iterator[Sense]:
    for name, letter in PARTS_OF_SPEECH.items():
        for line in (folder / f"data.{name}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                head, _, gloss = line.partition(" | ")
                cells = head.split()
                end = 4 + 2 * int(cells[3], 16)
                words = [re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in cells[4:end:2]]
                starts = range(end + 1, end + 1 + 4 * int(cells[end]), 4)
                pointers = [(cells[i], cells[i + 2].replace("s", "a") + cells[i + 1]) for i in starts]
                yield Sense(letter + cells[0], int(cells[1]), words, pointers, gloss.split('"')[0])


def read_uses(folder: Path) -> dict[tuple[str, str], tuple[int, int]]:
    """For a word and one of its senses: the sense's rank, and how often it was met in tagged text."""
    uses = {}
    for line in (folder / "index.sense").read_text(encoding="utf-8").splitlines():
        key, offset, rank, count = line.split()
        word, _, rest = key.partition("%")
        uses[word.replace("_", " "), "nvara"[int(rest[0]) - 1] + offset] = int(rank), int(count)
    return uses


def dominance(uses: dict[tuple[str, str], tuple[int, int]]) -> dict[tuple[str, str], float]:
    """The share of a word's use that each sense takes."""
    weights = {key: count**0.7 + (2 if key[1][0] == "n" else 1) / rank for key, (rank, count) in uses.items()}
    totals: dict[str, float] = defaultdict(float)
    for (word, _), weight in weights.items():
        totals[word] += weight
    return {key: weight / totals[key[0]] for key, weight in weights.items()}


def choose_words(senses: list[Sense], uses: dict[tuple[str, str], tuple[int, int]]) -> tuple[list[str], list[str]]:
    """The words that may be offered as answers, and those that are only understood in a topic."""
    frequency = get_frequency_dict("en")
    words = lexicon()
    labels = {sense.id for sense in senses if OFFENSIVE.intersection(sense.words)}
    offered = set()
    understood = set()
    banned = set()
    for sense in senses:
        offensive = any(symbol == ";u" and target in labels for symbol, target in sense.pointers)
        is_name = any(symbol == "@i" for symbol, _ in sense.pointers)
        for word in filter(re.compile(r"[A-Za-z]{2,}(?:[ -][A-Za-z]+){0,2}").fullmatch, sense.words):
            parts = re.split("[ -]", word.lower())
            rank, count = uses[word.lower(), sense.id]
            rarest = min(frequency.get(part, 0) for part in parts)
            if (offensive and rank == 1) or any(p in words and p not in words.known("expert") for p in parts):
                banned.add(word)
            if rarest >= (UNDERSTOOD if len(parts) == 1 else OFFERED_NAME):
                understood.add(word)
            usual = word.lower() in words if word.islower() else not word.isupper() and rarest >= OFFERED_NAME
            usual = usual if len(parts) == 1 else sense.id[0] == "n" and (count > 1 or (is_name and usual))
            if usual and rarest >= OFFERED and len(word) > 2 and not offensive:
                offered.add(word)
    offered -= banned
    return sorted(offered), sorted(understood - offered)


def build(folder: Path) -> dict[str, np.ndarray]:
    senses = list(read_senses(folder))
    uses = read_uses(folder)
    offered, understood = choose_words(senses, uses)
    word_at = {word: index for index, word in enumerate(offered + understood)}
    senses = [s for s in senses if any(w in word_at for w in s.words) or any(p == "~" for p, _ in s.pointers)]
    sense_at = {sense.id: index for index, sense in enumerate(senses)}
    shares = dominance(uses)
    named = [(sense, word) for sense in senses for word in sense.words if word in word_at]
    pairs = {"words": [(sense_at[sense.id], word_at[word]) for sense, word in named]}
    for name, symbols in POINTERS.items():
        links = {(sense_at[s.id], sense_at[t]) for s in senses for p, t in s.pointers if p in symbols and t in sense_at}
        pairs[name] = sorted(links)
    defining = [{_listed(word, word_at) for word in re.findall("[A-Za-z]{3,}", s.definition)} - {-1} for s in senses]
    times = Counter(word for words in defining for word in words)
    pairs["defining"] = [(i, w) for i, ws in enumerate(defining) for w in sorted(ws) if times[w] <= MOST_DEFINITIONS]
    arrays = {
        "format": np.array(FORMAT),
        "spellings": as_array(word_at),
        "offered": np.array(len(offered)),
        "fields": np.array([sense.field for sense in senses], np.uint8),
        "dominance": np.array([max(1, round(255 * shares[w.lower(), s.id])) for s, w in named], np.uint8),
    }
    for name in LINKS:
        sources, targets = np.array(pairs[name]).T
        arrays[f"{name}_counts"] = np.bincount(sources, minlength=len(senses)).astype(np.uint16)
        arrays[name] = targets.astype(np.uint32)
    return arrays


def _listed(word: str, word_at: dict[str, int]) -> int:
    return word_at.get(singular(word), word_at.get(word, -1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("/usr/share/wordnet"))
    built = build(parser.parse_args().folder)
    np.savez_compressed(TARGET, **built)
    print(f"{built['offered']:,} words offered, {len(built['fields']):,} senses, {TARGET.stat().st_size:,} bytes")
