"""Words or topics from a file or from typed text, where no deck is wanted."""

import re
from dataclasses import replace

from wordlab.core.answers.table import TOPIC
from wordlab.core.errors import DeckError
from wordlab.core.tables import Column, Row, Rows, Table
from wordlab.core.vocabulary import WORD_LIST
from wordlab.files.decks.importing import Import, understand_list
from wordlab.files.options import Options
from wordlab.files.tables.targets import Target
from wordlab.words.spelling import checked_code, spelling
from wordlab.words.wordlist import Entry, division

TOPIC_LIST = Table("topics", (TOPIC, Column("answers", aliases=("answer", "words", "examples"))))


def read_words(content: bytes | str, language: str, name: str = "The list", **options: object) -> list[Entry]:
    """The different words of a list or a passage, in lower case, with any counts and divisions."""
    return words_in_rows(read_list(content, WORD_LIST, language, name, **options), language)


def read_topics(content: bytes | str, language: str, name: str = "The list", **options: object) -> dict[str, str]:
    """Each topic of a list, with the answers that follow its colon or stand in the cells beside it."""
    return topics_in_rows(read_list(content, TOPIC_LIST, language, name, **options))


def read_list(content: bytes | str, table: Table, language: str, name: str, **options: object) -> Rows:
    """A file or a text as one table. Blank text is an empty list, and doubt is a Question."""
    if not isinstance(content, bytes | str):
        raise DeckError(f"{name}: expected text, not {type(content).__name__}. Paste a passage or a list.")
    if not content.strip():
        return Rows((), ())
    found = inspect_list(content, table, name, Options.of({"language": checked_code(language)} | options))
    if found.error:
        raise found.error
    return found.readings[0].rows


def inspect_list(content: bytes | str, table: Table, name: str, options: Options) -> Import:
    """Typed topics may have commas in them, unless they are all on one line."""
    if table is TOPIC_LIST and isinstance(content, str):
        if "\n" not in content.strip() and ":" not in content:
            content = re.sub("[,;\t]", "\n", content)
        if options.separator is None and "\t" not in content:
            options = replace(options, separator="")
    return understand_list(content, name, Target(table), options)


def as_text(rows: Rows) -> str:
    """Words or topics, one on each line, as they would be typed."""
    if "topic" in rows.columns:
        return "\n".join(f"{topic}: {answers}" if answers else topic for topic, answers in topics_in_rows(rows).items())
    return "\n".join(map(_word_line, rows))


def _word_line(row: Row) -> str:
    divided = row["word"].isalpha() and row["syllables"].replace("-", "·")
    return divided or row["word"]


def words_in_rows(rows: Rows, language: str) -> list[Entry]:
    entries: dict[str, Entry] = {}
    for row in rows:
        word = spelling(row["word"], checked_code(language))
        if word and (word not in entries or (row["syllables"] and not entries[word].syllables)):
            entries[word] = Entry(word, row["count"], division(row["syllables"]) or None)
    return list(entries.values())


def topics_in_rows(rows: Rows) -> dict[str, str]:
    topics = {}
    for row in rows:
        topic, _, answers = row.pop("topic").partition(":")
        beside = [cell for column, cell in row.items() if column == "answers" or column.startswith("column ")]
        listed = [text.strip() for text in (answers, *beside) if re.search(r"[^\W\d]", text)]
        if topic.strip():
            topics[topic.strip()] = ", ".join(listed)
    return topics
