"""Which of wordfreq's words a dictionary of their language has, and their stems.

A spelling checker takes a name only with its capital, so asking it in lower case leaves names out. The German and
Italian checkers are under the GPL, so those languages take their words and stems from open data, and their checkers
only strike out misspellings.
"""

import csv
import os
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

import wordfreq
from build_lexicons import tesseract_words
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

Form = tuple[str, str]  # a word, and its stem
Stems = dict[str, set[str]]  # each word, with the words that it is a form of

CHECKERS = {
    "es": ("es_ES",),
    "de": ("de_DE",),
    "fr": ("fr",),
    "it": ("it_IT",),
    "sv": ("sv_SE",),
    "nl": ("nl",),
    "pt": ("pt_PT", "pt_BR"),
    "ru": ("ru_RU",),
    "el": ("el_GR",),
}
_FROM_OPEN_DATA = ("de", "it")
COMMONEST = 100_000  # of wordfreq's entries; beyond these, only words short enough for a rack of tiles are tried
RACK = 6
TESSERACT_ITALIAN = Path("/usr/share/tesseract-ocr/5/tessdata/ita.traineddata")
_CASES = ("nominativ", "genitiv", "dativ", "akkusativ")
_COMMON_NOUN = ("Substantiv", "Substantiv,adjektivische Deklination", "Substantiv,Zahlklassifikator")


def attested(code: str, folder: Path) -> Stems:
    """A language's words, in lower case. The folder holds Hunspell's dictionaries."""
    tried = _in_use(code)
    stems = defaultdict(set)
    for name in CHECKERS[code]:
        find = _from_open_data if code in _FROM_OPEN_DATA else _from_checker
        for word, stem in find(tried, code, folder / name):
            stems[word.lower()].add(stem.lower())
    return dict(stems)


def _in_use(code: str) -> set[str]:
    entries = filter(str.isalpha, wordfreq.iter_wordlist(code))
    return {word for rank, word in enumerate(entries) if rank < COMMONEST or len(word) <= RACK}


def _from_checker(tried: set[str], code: str, checker: Path) -> list[Form]:
    # wordfreq writes a last Greek sigma as any other.
    asked = {re.sub("σ$", "ς", word) for word in tried} if code == "el" else tried
    passed = _hunspell("-G", asked, checker) & asked
    stemmed = (line.split() for line in _hunspell("-s", passed, checker))
    return [(word, word) for word in passed] + [(pair[0], pair[1]) for pair in stemmed if len(pair) == 2]


def _from_open_data(tried: set[str], code: str, checker: Path) -> list[Form]:
    forms = [(word, stem) for word, stem in _lemmas(code) if word.casefold() in tried]
    passed = _hunspell("-G", {word for word, _ in forms}, checker)
    return [(word, stem) for word, stem in forms if word in passed]


def _hunspell(option: str, words: Iterable[str], checker: Path) -> set[str]:
    """The lines that Hunspell prints: with -G the correct words, and with -s each word and its stem."""
    command = ["hunspell", option, "-i", "utf-8", "-d", str(checker)]
    utf8 = os.environ | {"LC_ALL": "C.UTF-8"}
    done = subprocess.run(command, input="\n".join(words), env=utf8, encoding="utf-8", capture_output=True, check=True)
    return set(done.stdout.splitlines())


def _lemmas(code: str) -> list[Form]:
    lemmas = DefaultDictionaryFactory().get_dictionary(code)
    pairs = [(word, lemma) for word, lemma in lemmas.items() if word.islower() and lemma.islower()]
    pairs += [(lemma, lemma) for lemma in {lemma for _, lemma in pairs}]
    if code == "de":
        return pairs + _german_nouns()
    # simplemma lacks the Italian words that never change, such as sempre and città.
    return pairs + [(word, word) for word in tesseract_words(TESSERACT_ITALIAN) if word.islower()]


def _german_nouns() -> list[Form]:
    """Every German noun has a capital, so only its part of speech tells it from a name."""
    package = find_spec("german_nouns")
    if package is None or not package.submodule_search_locations:
        raise SystemExit("Install the German nouns first: pip install --no-deps german-nouns")
    pairs = set()
    with (Path(package.submodule_search_locations[0]) / "nouns.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            forms = {form for column, form in row.items() if form.isalpha() and column.startswith(_CASES)}
            if row["pos"] in _COMMON_NOUN and row["lemma"].istitle():
                pairs.update((form, row["lemma"]) for form in {row["lemma"], *forms})
    return sorted(pairs)
