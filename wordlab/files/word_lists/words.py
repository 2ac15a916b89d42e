"""The words in a word list's cells, with their counts and divisions."""

import re
from collections.abc import Iterator

from wordlab.core.errors import quoted
from wordlab.core.tables import CellFault
from wordlab.files.formats.hunspell import BETWEEN_FORMS
from wordlab.files.sheet import ROWS_SAMPLED, Line, Question, Sheet, cell_at, is_number, mostly
from wordlab.files.tables.records import Record
from wordlab.files.word_lists.divisions import divides, hyphens_divide, is_syllable, is_word, spell_a_word, undivided
from wordlab.files.word_lists.lines import Meaning
from wordlab.words.spelling import is_letter, letters_of, spelling
from wordlab.words.wordlist import division

PARTS = {
    "meaning": "a word, then its meaning",
    "words": "several words",
    "syllables": "one word in syllables",
    "text": "running text",
}
_BETWEEN_PIECES = re.compile(r" ?[,;/|] ?")
_ASIDE = re.compile(r" ?(\([^()]*\)|\[[^][]*\])")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+|(?<!\S)\S{1,64}@\S+")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")
_CLITICS = {"fil": "'[yt]$", "en": "'s$"}  # ako'y is ako, and dog's is dog
_AROUND_WORDS = ' "“”„«»!?¡¿*.…'
_IN_WORDS = "-‐‑'’·. \u00ad\u200c\u200d"


def _pieces(cells: list[str]) -> list[str]:
    """The texts in some cells, less any remark in brackets and the punctuation around them."""
    if all(map(str.isalpha, cells)):
        return cells
    pieces = (piece for cell in cells for piece in _BETWEEN_PIECES.split(_ASIDE.sub("", cell)))
    return list(filter(None, (piece.strip(_AROUND_WORDS) for piece in pieces)))


def find_parts(sheet: Sheet, body: list[Line], columns: list[int], language: str) -> str:
    """What the several texts on a line are. `columns` are the word's, then those that may hold more words."""
    lines = [_texts(cells, columns) for _, cells in body[:ROWS_SAMPLED]]
    several = [pieces for pieces in map(_pieces, lines) if len(pieces) > 1]
    in_cells = sheet.separator in ("\t", None) and len(columns) > 1
    ways = {PARTS[way].capitalize(): {"parts": way} for way in ("meaning", "words", "syllables")}
    example = quoted(", ".join(several[0])) if several else ""
    question = Question(sheet.place, f"What is on a line such as {example}?", ways)
    worth_asking = len(several) > len(lines) / 10
    if mostly((all(map(is_syllable, pieces)) for pieces in several), 0.7):
        if mostly((spell_a_word(pieces, language) for pieces in several), 0.6):
            return "syllables"
        whole_words = (len(one) > 2 and spell_a_word([one], language) for pieces in several for one in pieces)
        if worth_asking and not in_cells and not mostly(whole_words, 0.7):
            raise question
    later = [text for texts in lines for text in texts[1:]]
    if not later or mostly((" " in text for text in later), 0.3) or len(set(later)) < len(later) / 2:
        return "meaning"
    if len(lines) == 1 or not (worth_asking or in_cells):
        return "words"
    firsts_are_ours = mostly((is_word(texts[0], language) for texts in lines if texts), 0.6)
    later_are_ours = mostly((is_word(text, language) for text in later), 0.7)
    in_pairs = mostly((len(texts) == 2 for texts in lines), 0.7)
    if in_pairs and (in_cells or not (firsts_are_ours and later_are_ours)):
        return "meaning"
    if not in_pairs and (firsts_are_ours or later_are_ours):
        return "words" if firsts_are_ours and later_are_ours else "meaning"
    raise question


def _texts(cells: list[str], columns: list[int]) -> list[str]:
    """A line's word, and what may be more words."""
    word, *others = [cell_at(cells, index) for index in columns]
    if not others:
        return [word] if word else []
    more = [text for text in others if text and type(text) is not Meaning and not is_number(text)]
    return [text for text in [word, *(text for text in more if not divides(word, text))] if text]


def word_records(
    records: list[Record], body: list[Line], columns: list[int], parts: str, language: str, faults: list[CellFault]
) -> Iterator[Record]:
    """A record for each word of each line. `records` has one for each line of the body."""
    lines = [_words(_texts(cells, columns), parts, language) for _, cells in body]
    at_hyphens = hyphens_divide([word for words in lines[:500] for word in words], language)
    decimal_marks = _decimal_marks([row.get("count", "") for _, row in records])
    seen = set()
    for (number, row), (_, cells), words in zip(records, body, lines):
        if not words and row["word"] and parts != "text":
            words = [row["word"]]
        for text in words:
            word, divided = (text, "") if text.isalpha() else undivided(text, language, at_hyphens)
            count, written = _count_and_division(word, row, cells)
            if fault := _fault(word, written):
                faults.append(CellFault(number, "word", fault))
            elif count or written or divided or word.lower() not in seen:
                seen.add(word.lower())
                syllables = "-".join(division(written)) if written else divided
                read = {"word": word, "count": _plain(count, decimal_marks), "syllables": syllables}
                yield Record(number, row | read)


def dictionary_records(body: list[Line], faults: list[CellFault]) -> list[Record]:
    """A record for each different word of a spelling dictionary, whose hyphens and dots are never divisions."""
    records: dict[str, Record] = {}
    for number, (forms,) in body:
        for word in forms.split(BETWEEN_FORMS):
            if fault := _fault(word, ""):
                faults.append(CellFault(number, "word", fault))
                break
            records.setdefault(word.lower(), Record(number, {"word": word}))
    return list(records.values())


def _words(texts: list[str], parts: str, language: str) -> list[str]:
    if parts == "text":
        return words_of_text(" ".join(texts), language)
    pieces = _pieces(texts)
    return ["·".join(pieces)] if parts == "syllables" and pieces else pieces


def words_of_text(text: str, language: str) -> list[str]:
    """The words of a passage, in lower case and without its addresses and numbers."""
    text = spelling(_ADDRESS.sub(" ", text), language).replace("--", " ")
    kept = "".join(letter if is_letter(letter) or letter.isdigit() or letter in "-'·" else " " for letter in text)
    tokens = (re.sub(_CLITICS.get(language, "$"), "", token.strip("-'·")) for token in kept.split())
    return [token for token in tokens if token and not any(map(str.isdigit, token))]


def _count_and_division(word: str, row: dict[str, str], cells: list[str]) -> tuple[str, str]:
    """Where only some lines have a count, the division of the others stands in the count's column."""
    count = row.get("count", "")
    written = row.get("syllables", "")
    if is_number(written):
        written = ""  # how many there are
    if not written and len(cells) > 1:
        hyphenated = (cell for cell in cells[1:4] if "-" in cell and cell != row["word"])
        written = next((cell for cell in hyphenated if divides(word, cell)), "")
    if count == written:
        count = ""
    return count, written


def _fault(word: str, written: str) -> str:
    if not word.isalpha():
        if not letters_of(word):
            return f"{quoted(word)} has no word. Write a word, or delete the line."
        if not all(is_letter(letter) or letter.isdigit() or letter in _IN_WORDS for letter in word):
            return f"{quoted(word)} is not a word. Use only letters, hyphens and apostrophes."
    if written and not divides(word, written):
        return f"{quoted(written)} does not spell {quoted(word)}. Write its syllables, as in ba-hay."
    return ""


def _decimal_marks(counts: list[str]) -> set[str]:
    """1.200 is twelve hundred, unless another count in the column shows that the point is a decimal one."""
    marked = [count for count in counts if not count.isdigit() and is_number(count)]
    fractions = [count for count in marked if not _THOUSANDS.fullmatch(count)]
    return {mark for count in fractions for mark in re.findall("[.,]", count)[-1:]}


def _plain(count: str, decimal_marks: set[str]) -> str:
    """A count less the marks between its thousands."""
    if count.isdigit() or not is_number(count):
        return count
    return "".join(letter for letter in count if letter not in " .,'’" or letter in decimal_marks)
