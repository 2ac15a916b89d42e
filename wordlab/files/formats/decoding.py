"""Bytes as text. A file that is not Unicode is read in the code page that makes real words of it."""

import codecs
import re
from functools import cache
from typing import NamedTuple

from wordlab.core.errors import DeckError, quoted
from wordlab.files.sheet import Question
from wordlab.words.alphabets import clean, lower


class CodePage(NamedTuple):
    label: str
    languages: str


_WESTERN = "en fr de es pt it sv da nb fi nl ca is fil id"
_CENTRAL = "pl cs sk hu sl ro sh hr"
CODE_PAGES = {
    "cp1252": CodePage("Windows-1252, Western", _WESTERN),
    "cp1250": CodePage("Windows-1250, Central European", _CENTRAL),
    "cp1254": CodePage("Windows-1254, Turkish", "tr az"),
    "cp1253": CodePage("Windows-1253, Greek", "el"),
    "cp1251": CodePage("Windows-1251, Cyrillic", "ru uk bg mk sr"),
    "cp1257": CodePage("Windows-1257, Baltic", "lt lv et"),
    "cp1255": CodePage("Windows-1255, Hebrew", "he"),
    "cp1256": CodePage("Windows-1256, Arabic", "ar fa"),
    "mac_roman": CodePage("Old Mac", _WESTERN),
    "cp850": CodePage("MS-DOS, Western", _WESTERN),
    "iso8859_2": CodePage("ISO, Central European", _CENTRAL),
    "cp852": CodePage("MS-DOS, Central European", _CENTRAL),
    "iso8859_7": CodePage("ISO, Greek", "el"),
    "koi8_r": CodePage("KOI8, Russian", "ru"),
}
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
# What other code pages' letters become when they are read as Western.
_GARBLED = re.compile(r"\ufffd|[a-z][‚ƒ„†‡ˆ‰‹›˜ŒŠŸŽ¤¥£³¹¿±¶¼¾][a-z]|[ƒ†‡ˆ˜ŒŸ£¯][a-z]|[À-ÿ]{4}|[ÐÝÞðýþ]")
_WORDS_TRIED = 60


class Decoded(NamedTuple):
    text: str
    code_page: str = ""  # none for Unicode


def decode(content: bytes, name: str, encoding: str | None, language: str) -> Decoded:
    """The encoding is worked out unless it is given. `language` settles what the words leave in doubt."""
    if known := encoding or _wide_encoding(content):
        try:
            return Decoded(content.decode(known), encoding or "")
        except UnicodeError as error:
            raise DeckError(f"{name}: it is cut short, or is not {known}. Save it again as CSV UTF-8.") from error
        except (LookupError, ValueError) as error:
            raise DeckError(f'encoding: {quoted(known)} is not known. Try "utf-8" or "cp1252".') from error
    text = content.decode(errors="surrogateescape")
    if "\0" in text[:100_000] or not _NOT_UTF8.search(text):
        return Decoded(text)
    # Line by line, because a line added in another editor may be the only one that is not UTF-8.
    lines = text.split("\n")
    odd = {line: line.encode(errors="surrogateescape") for line in lines if _NOT_UTF8.search(line)}
    page = _code_page(b"\n".join(odd.values())[:20_000], name, language)
    return Decoded("\n".join(odd[line].decode(page, "replace") if line in odd else line for line in lines), page)


def _wide_encoding(content: bytes) -> str:
    """UTF-16 and UTF-32 show by their first bytes, or else by a zero in every other one."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return encoding
    even = content[0:400:2].count(0)
    odd = content[1:400:2].count(0)
    if max(even, odd) <= min(len(content), 400) / 8 or min(even, odd) > max(even, odd) / 4:
        return ""
    return "utf-16-le" if odd > even else "utf-16-be"


def _code_page(sample: bytes, name: str, language: str) -> str:
    """The page that gives most real words, with the language's own first among equals. Doubt is a question."""
    words = [word for word in dict.fromkeys(re.findall(rb"[A-Za-z\x80-\xff]+", sample)) if not word.isascii()]
    words = words[:_WORDS_TRIED]
    own = [page for page in CODE_PAGES if language in CODE_PAGES[page].languages.split()]
    real = {page: _real_words(words, page) for page in dict.fromkeys([*own[:1], *CODE_PAGES])}
    expected = next(iter(real))
    best, *others = sorted(real, key=real.__getitem__, reverse=True)
    text = sample.decode(best, "replace")
    rival = max((real[page] for page in others if sample.decode(page, "replace") != text), default=0)
    if real[best] > rival and (real[best] >= len(words) / 2 or (best == expected and real[best] > 2 * rival)):
        return best
    garbled = _GARBLED.search(text) if best == "cp1252" else "\ufffd" in text
    if best == expected and not garbled:
        return best
    raise _which_page(sample, words, [best, *others], name)


def _real_words(words: list[bytes], page: str) -> int:
    """Words of a letter or two are found in some language whatever the page, so they say nothing."""
    texts = [word.decode(page, "replace").strip("‘’“”„«»…–—¿¡\xa0") for word in words]
    languages = CODE_PAGES[page].languages.split()
    plausible = [text for text in texts if len(text) > 2 and text.isalpha() and _has_one_case(text)]
    return sum(any(lower(text, code).casefold() in _accented_words(code) for code in languages) for text in plausible)


def _has_one_case(word: str) -> bool:
    return word.isupper() or word[1:] == word[1:].lower()


@cache
def _accented_words(language: str) -> frozenset[str]:
    import wordfreq

    path = wordfreq.available_languages("small").get(language)
    bands = wordfreq.read_cBpack(path) if path else []
    return frozenset(word for band in bands for word in band if not word.isascii())


def _which_page(sample: bytes, words: list[bytes], pages: list[str], name: str) -> Question:
    """Each choice shows what it makes of the same few words."""
    from charset_normalizer import from_bytes

    further = [match.encoding for match in from_bytes(sample)][:2]  # it knows the pages of East Asia too
    shown: dict[str, str] = {}
    for page in [*pages[:3], *further, *pages[3:]]:
        text = clean(b", ".join(words[:3]).decode(page, "replace"))[:40]
        if "\ufffd" not in text or page in further:
            shown.setdefault(text, page)
    choices = {text: {"encoding": page} for text, page in shown.items()}
    question = "It was not saved as UTF-8, so its accents are in doubt. Which of these reads right?"
    return Question(name, question, choices)
