"""Build the lexicons of every language but English and Filipino, from wordfreq, dictionaries and tools/word_lists.

    apt-get install scowl hunspell hunspell-{es,de-de,fr-classical,it,sv,nl,pt-pt,pt-br,ru,el} tesseract-ocr{,-ita}
    pip install simplemma && pip install --no-deps german-nouns
    python tools/build_languages.py

Each language has a model-labelled file in tools/word_lists, with these headings. Under the last five, a word stands
for all its forms, and * for any letters.

    [short]      all its words of one or two letters, where dictionaries are full of abbreviations
    [kept]       words that only look like names or English, or that the dictionaries lack
    [everyday]   words from home and school, which a child knows however seldom they are printed
    [grown_up]   adult themes, which the child never offers
    [unoffered]  valid words that no bot or hint offers
    [slurs]      neither valid nor offered
    [innocent]   exceptions to those three
"""

import argparse
import fnmatch
import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import wordfreq
from build_lexicons import LISTS, Sections, Words, listed, scowl, tiers, write
from dictionaries import CHECKERS, Stems, attested

from wordlab.words.alphabets import without_accents
from wordlab.words.languages import alphabet

# Assumed vocabularies, as numbers of the commonest words. English has 11,000 and 41,000.
CHILD = 5_000
ADULT = 30_000
MOST = 90_000  # Russian has more forms than are worth their loading time
USUAL_FORM = 3e-7  # the least share of running text for a form of an everyday word that a child knows
# Stray English is 30 to 300 times rarer in other languages' text than in English. A name is about as common.
SURELY_ENGLISH = 25
PERHAPS_ENGLISH = 6
PERHAPS_A_NAME = 1 / 25
INFLECTED = 0.05  # a true word's other forms are together at least this common, beside it

_VOWEL = re.compile("[aeiouyœаеиоуыэюяαεηιουω]")
_ROMAN_NUMERAL = re.compile("[xlv]*ii+|x+[vi]+|x+|xl[vix]*")
_CREDIT = "CC BY-SA 4.0. Adapted from wordfreq (Robyn Speer), and checked against open dictionaries."


def labelled(code: str) -> Sections:
    """The words under each heading of a language's model-labelled file."""
    parts = re.split(r"^\[(\w+)\]$", (LISTS / f"{code}.txt").read_text(encoding="utf-8"), flags=re.MULTILINE)
    return defaultdict(set, {heading: set(words.split()) for heading, words in zip(parts[1::2], parts[2::2])})


def named(entries: Words, stems: Stems) -> Words:
    """The words that these entries name: exactly, by their stem, or by a pattern."""
    patterns = [fnmatch.translate(entry) for entry in entries if not entry.isalpha()]
    pattern = re.compile("|".join(patterns) or "$^")
    return {word for word in stems if word in entries or stems[word] & entries or pattern.match(word)}


def is_well_formed(word: str, letters: Words) -> bool:
    """Whether this is three letters or more of the language's script, and no abbreviation or Roman numeral."""
    bare = unicodedata.normalize("NFD", word)
    in_script = all(sign in letters or sign in "ßœς" or unicodedata.combining(sign) for sign in bare)
    return len(word) > 2 and in_script and bool(_VOWEL.search(bare)) and not _ROMAN_NUMERAL.fullmatch(word)


def strays(stems: Stems, shares: Mapping[str, float], names: Words) -> Words:
    """Words that a dictionary has, but that are a name or English nearly whenever they are written."""
    in_english = wordfreq.get_frequency_dict("en")
    times_commoner = {word: in_english.get(word, 0) / shares[word] for word in stems}
    native_forms = defaultdict(set)
    for word in stems:
        if times_commoner[word] < 1 and word not in names:
            for stem in stems[word]:
                native_forms[stem].add(word)

    def is_inflected(word: str) -> bool:
        others = set().union(*(native_forms[stem] for stem in stems[word])) - {word}
        return sum(shares[other] for other in others) > INFLECTED * shares[word]

    def is_stray(word: str) -> bool:
        doubtful = times_commoner[word] > (PERHAPS_A_NAME if word in names else PERHAPS_ENGLISH)
        return times_commoner[word] > SURELY_ENGLISH or (doubtful and not is_inflected(word))

    return set(filter(is_stray, stems))


def clipped_infinitives(stems: Stems) -> Words:
    """What is left of Portuguese pagá-lo and fazê-lo, which wordfreq splits at the hyphen."""
    return {word for word in stems if word[-1] in "áêô" and without_accents(word) + "r" in stems[word]}


def english_names(folder: Path) -> Words:
    """SCOWL's names, less those that are everyday words too, such as Union."""
    names = scowl(folder, "upper", 70) | scowl(folder, "proper-names", 70)
    return {name.lower() for name in names} - scowl(folder, "words", 35)


def build(code: str, stems: Stems, names: Words) -> Sections:
    lists = labelled(code)
    vouched_for = lists["short"] | lists["kept"] | lists["everyday"]
    counted = wordfreq.get_frequency_dict(code)
    stems = {word: {word} for word in vouched_for} | stems
    shares = {word: counted.get(word.casefold(), 1e-9) for word in stems}

    letters = set(unicodedata.normalize("NFD", "".join(alphabet(code))))
    found = {word for word in stems if is_well_formed(word, letters)}
    dropped = strays(stems, shares, names) | listed("names_dropped")
    dropped |= {f"{name}s" for name in listed("names_dropped") if len(name) > 5}
    if code == "pt":
        dropped |= clipped_infinitives(stems)
    ranked = sorted((found - dropped) | vouched_for, key=lambda word: (-shares[word], word))

    everyday = lists["everyday"] | {word for word in named(lists["everyday"], stems) if shares[word] > USUAL_FORM}
    innocent = named(lists["innocent"], stems) | lists["everyday"]
    valid = set(ranked[:MOST]) | vouched_for
    grown_up = named(lists["grown_up"], stems) - innocent
    unoffered = named(lists["unoffered"], stems) - innocent
    slurs = named(lists["slurs"], stems) - innocent
    # A rude word that the dictionary lacks must still be known for one, if it is in a designer's own list.
    spelt_out = {entry for entry in lists["unoffered"] if entry.isalpha()}
    child = (set(ranked[:CHILD]) | everyday) - grown_up
    return tiers(
        valid | spelt_out,
        slurs=slurs | {entry.rstrip("*") for entry in lists["slurs"]},
        unoffered=(unoffered & valid) | spelt_out,
        child=child,
        adult=set(ranked[:ADULT]),
    ) | {"grown_up": grown_up & valid}


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the lexicons of the other languages.")
    parser.add_argument("languages", nargs="*", default=list(CHECKERS))
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--hunspell", type=Path, default=Path("/usr/share/hunspell"))
    given = parser.parse_args()
    names = english_names(given.scowl)
    for code in given.languages:
        write(code, _CREDIT, build(code, attested(code, given.hunspell), names), "build_languages.py")


if __name__ == "__main__":
    main()
