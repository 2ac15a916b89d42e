"""Build the English and Filipino lexicons from SCOWL, wordfreq, Tesseract's Filipino words and tools/word_lists.

apt-get install scowl tesseract-ocr tesseract-ocr-fil
python tools/build_lexicons.py
"""

import argparse
import fnmatch
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import wordfreq
from filipino_affixes import inflections

from wordlab.words.alphabets import without_accents
from wordlab.words.frequencies import estimated_frequencies
from wordlab.words.shipped import FORMAT

LISTS = Path(__file__).parent / "word_lists"
OUTPUT = Path(__file__).parent.parent / "wordlab" / "words" / "data" / "lexicons"
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "variant_2", "british_variant_1")
ADULT_FILIPINO = 4000

Words = set[str]
Sections = dict[str, Words]

ONSET = r"(?:ng|[bkdgpt]r|[bkgp]l|ts|[bkdghlmnprst][wy]?|[wy])?"
CODA = r"(?:ng|ns|ks|rs|[wy][bkdlmnprst]?|[bkdglmnprst])?"
FILIPINO_SHAPE = re.compile(rf"(?:{ONSET}[aeiou]{CODA})+")


def listed(name: str) -> Words:
    """The words of one of the model-labelled lists."""
    lines = (LISTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def plural(word: str) -> str:
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def linked(word: str) -> str:
    """A Filipino word with the linker joined on, where it can be: bagong, ngayong."""
    if word[-1] in "aeiou":
        return word + "ng"
    return word + "g" if word[-1] == "n" else word


def matching(words: Iterable[str], name: str, inflect: Callable[[str], str]) -> Words:
    """The words that a list names, by pattern, exactly or inflected."""
    entries = listed(name)
    pattern = re.compile("|".join(fnmatch.translate(entry) for entry in entries if "*" in entry) or "$^")
    exact = entries | set(map(inflect, entries))
    return {word for word in words if word in exact or pattern.match(word)}


def scowl(folder: Path, category: str, level: int) -> Words:
    """SCOWL's entries of one category, up to a level, with accents dropped as on game tiles."""
    paths = [path for spelling in SPELLINGS for path in folder.glob(f"{spelling}-{category}.*")]
    texts = (path.read_text(encoding="utf-8") for path in paths if int(path.suffix[1:]) <= level)
    return {word if word.isascii() else without_accents(word) for text in texts for word in text.split()}


def english(folder: Path) -> Sections:
    def up_to(level: int) -> Words:
        words = {word for word in scowl(folder, "words", level) if re.fullmatch("[a-z]{3,}", word)}
        return words - listed("en_dropped")

    parts = re.split(r"\[(\w+)\]", (LISTS / "en_two_letters.txt").read_text(encoding="utf-8"))
    short = {tier: set(words.split()) for tier, words in zip(parts[1::2], parts[2::2])}
    everyday = listed("en_child")
    valid = up_to(70).union(*short.values(), everyday, {"a"})
    innocent = listed("en_innocent")
    child = up_to(20) | short["child"] | everyday | {"a"}
    return tiers(
        valid,
        slurs=matching(valid, "en_slurs", plural) - innocent,
        unoffered=matching(valid, "en_unoffered", plural) - innocent,
        child=child - (matching(child, "en_adult", plural) - innocent),
        adult=up_to(35) | short["adult"] | child,
    ) | {"grown_up": matching(valid, "en_adult", plural) - innocent}


def tesseract_words(traineddata: Path) -> Words:
    """The word list inside a Tesseract model, which keeps each word's usual case."""
    with tempfile.TemporaryDirectory() as folder:
        unpack = ["combine_tessdata", "-u", str(traineddata.resolve()), "fil."]
        convert = ["dawg2wordlist", "fil.lstm-unicharset", "fil.lstm-word-dawg", "words"]
        for command in (unpack, convert):
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return set((Path(folder) / "words").read_text(encoding="utf-8").split())


def web_filipino(seen: Words, names: Words) -> Words:
    """Web words that look Filipino, are seen in lower case, and are neither English nor names."""
    in_filipino = wordfreq.get_frequency_dict("fil")
    in_english = wordfreq.get_frequency_dict("en")
    return {
        word
        for word, share in in_filipino.items()
        if word in seen and len(word) > 2 and FILIPINO_SHAPE.fullmatch(word)
        if share > 10 * in_english.get(word, 0) and word not in names
    }


def seen_inflections(roots: Words, seen: Words) -> Words:
    """Regular inflections of the listed roots that have been seen in print, and are not English."""
    forms = {form for root in roots if root.isalpha() and 4 <= len(root) <= 9 for form in inflections(root)}
    return (forms & seen) - wordfreq.get_frequency_dict("en").keys()


def filipino(folder: Path, traineddata: Path) -> Sections:
    seen = tesseract_words(traineddata)
    names = {name.lower() for kind in ("upper", "proper-names") for name in scowl(folder, kind, 70)}
    labelled = listed("fil_child") | listed("fil_school")
    child = listed("fil_child") | listed("fil_child_linkers")
    inflected = seen_inflections(labelled, seen) - names - scowl(folder, "words", 70)
    found = web_filipino(seen, names) | inflected
    valid = (found - matching(found, "fil_dropped", linked)) | labelled | child
    slurs = matching(valid, "fil_slurs", linked)
    unoffered = matching(valid, "fil_unoffered", linked) - child
    shares = estimated_frequencies(valid - slurs - unoffered, "fil")
    adult = set(sorted(shares, key=lambda word: (-shares[word], word))[:ADULT_FILIPINO])
    linkers = valid & {linked(word) for word in valid if linked(word) != word}
    return tiers(valid, slurs, unoffered, child, adult) | {"linkers": linkers - slurs - labelled - inflected}


def tiers(valid: Words, slurs: Words, unoffered: Words, child: Words, adult: Words) -> Sections:
    """Each word once: under the first profile that offers it, as valid but unoffered, or as a slur."""
    offered = valid - slurs - unoffered
    return {
        "child": offered & child,
        "adult": offered & adult - child,
        "expert": offered - adult - child,
        "unoffered": unoffered - slurs,
        "slurs": slurs,
    }


def write(code: str, credit: str, sections: Sections, tool: str = "build_lexicons.py") -> None:
    # Alphabetical, so that the file carries none of wordfreq's numbers, not even as an order.
    lines = [FORMAT, f"# {credit} See NOTICES.md.", f"# Built by tools/{tool}."]
    for name, words in sections.items():
        lines += [f"[{name}]", *sorted(words)]
    (OUTPUT / f"{code}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")
    print(code, {name: len(words) for name, words in sections.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the shipped lexicons.")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--tesseract", type=Path, default=Path("/usr/share/tesseract-ocr/5/tessdata/fil.traineddata"))
    paths = parser.parse_args()
    write("en", "Modified from SCOWL, copyright 2000-2018 Kevin Atkinson and others.", english(paths.scowl))
    credit = "CC BY-SA 4.0. Adapted from wordfreq (Robyn Speer) and Tesseract's Filipino word list (Apache 2.0)."
    write("fil", credit, filipino(paths.scowl, paths.tesseract))


if __name__ == "__main__":
    main()
