"""The regular inflections of a Filipino root, by which the lexicon build recognises real words."""

import re
from collections.abc import Iterator

VOWELS = "aeiou"
# Prefixes that go on the root or on its repeated first syllable: magluto, magluluto.
REPEATING = (
    *("ma", "na", "mag", "nag", "pag", "i", "maka", "naka"),
    *("maki", "naki", "mai", "nai", "ka", "pa", "mapa", "napa"),
)
# Prefixes, each with the form that it takes in an unfinished action: magpaluto, magpapaluto.
PLAIN = (
    *("magpa", "magpapa", "nagpa", "nagpapa", "pagpapa", "magka", "magkaka", "nagka", "nagkaka", "pagka", "pagkaka"),
    *("makaka", "nakaka", "makiki", "nakiki", "pakiki", "paki", "makapag", "nakapag", "makipag", "nakipag"),
    *("nakikipag", "pakikipag", "ipa", "ipina", "ipag", "ipinag", "pina", "pinapa", "pinag", "ika", "ikina"),
    *("napaka", "pinaka", "pinakama", "taga", "tagapag", "mapag", "pampa", "mapapa", "napapa", "magkasing", "kasing"),
)
AROUND = ("", "ka", "ma", "na", "pa", "pag", "mag", "nag", "pinag", "pina", "kina", "napag", "mapag")
ASSIMILATED = {"p": "m", "b": "m", "t": "n", "s": "n", "d": "n", "k": "ng"}


def inflections(root: str) -> Iterator[str]:
    """Every form that the common affixes could give a root. Many are never used."""
    suffixed = [*with_suffix(root, "an"), *with_suffix(root, "in")]
    for stem in (root, repeated(root)):
        yield from (stem, infixed(stem, "um"), infixed(stem, "in"), "i" + infixed(stem, "in"))
        yield from (prefixed(prefix, stem) for prefix in REPEATING)
    yield from (prefixed(prefix, root) for prefix in PLAIN)
    for stem in (*suffixed, *map(repeated, suffixed)):
        yield from (prefixed(prefix, stem) for prefix in AROUND)
        if stem.endswith("an"):
            yield infixed(stem, "in")
    for start in ("ma", "na", "pa"):
        yield from nasal_forms(start, root)


def repeated(stem: str) -> str:
    """The first syllable twice: luluto, aalis, tatrabaho."""
    first = re.match(r"(ng|[^aeiou]?)[^aeiou]*([aeiou])", stem)
    return first[1] + first[2] + stem if first else stem


def infixed(stem: str, infix: str) -> str:
    """The infix before the first vowel: kumain, inalis; -in- becomes ni- before l and y."""
    if infix == "in" and stem[0] in "ly":
        return "ni" + stem
    if stem[0] in VOWELS:
        return infix + stem
    onset = 2 if stem.startswith("ng") else 1
    return stem[:onset] + infix + stem[onset:]


def prefixed(prefix: str, stem: str) -> str:
    """A hyphen parts a prefix's last consonant from a vowel: mag-aral."""
    return f"{prefix}-{stem}" if prefix.endswith("g") and stem[0] in VOWELS else prefix + stem


def with_suffix(root: str, suffix: str) -> list[str]:
    """A last o becomes u and a last d becomes r, and h may follow a vowel: lutuin, lakaran, basahin."""
    stem = re.sub(r"(?<=[aeiou])d$", "r", re.sub(r"o(?=[^aeiou]*$)", "u", root))
    return [stem + suffix, stem + "h" + suffix] if stem[-1] in VOWELS else [stem + suffix]


def nasal_forms(start: str, root: str) -> list[str]:
    """Mang-, nang- and pang-, whose nasal follows the root's first sound or replaces it: pambili, mamili."""
    nasal = ASSIMILATED.get(root[0], "n" if root[0] in "lr" else "ng")
    merged = nasal + (root[1:] if root[0] in ASSIMILATED else root)
    fused = [start + merged, start + repeated(merged)] if root[0] in "pbtsdk" + VOWELS else []
    return [prefixed(start + nasal, root), prefixed(start + nasal, repeated(root)), *fused]
