"""The word lists that come with wordlab: a text file for each language, with its words under [headings]."""

from functools import cache
from importlib.resources import files

LANGUAGES = ("en", "fil", "sv", "es", "de", "fr", "it", "nl", "pt", "ru", "el")
FORMAT = "# wordlab lexicon, format 1"


@cache
def sections(code: str) -> dict[str, frozenset[str]]:
    """The words under each heading of a language's file."""
    text = (files("wordlab.words") / "data" / "lexicons" / f"{code}.txt").read_text(encoding="utf-8")
    header, *parts = text.split("\n[")
    if not header.startswith(FORMAT + "\n"):
        raise ValueError(f"The word list {code}.txt is damaged or from another version. Reinstall wordlab.")
    headed = (part.split("]", 1) for part in parts)
    return {heading: frozenset(words.split()) for heading, words in headed}
