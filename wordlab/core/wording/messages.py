"""Every text that players read, found in the source, so that no list of them can fall behind."""

import ast
import io
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from wordlab.core.deck import Deck
from wordlab.core.wording.catalogues import SHARED, Translations, folders_of, plural_forms

PACKAGE = SHARED.parent.parent
_TEXTS_TAKEN = {"_": 1, "to_translate": 1, "plural": 2}  # how many of a call's first arguments are messages
_CALL = re.compile(r"\b(_|to_translate|plural)\(")
_STRING = r'"(?:[^"\\]|\\.)*"'
_CALL_IN_SCRIPT = re.compile(rf"\b_\(\s*({_STRING})|\b_\.plural\(\s*({_STRING}),\s*({_STRING})")
_NOTE = "# Translators:"


class Message(NamedTuple):
    """A text that players read, as a translator meets it."""

    english: str
    plural: str = ""
    note: str = ""  # from a comment on the line above that starts "Translators:"


def messages_of(deck: Deck) -> list[Message]:
    """What this deck's players may read: its game's own messages first."""
    found = (message for folder in reversed(folders_of(deck)) for message in messages_for(folder))
    return list({message.english: message for message in found}.values())


@cache
def messages_for(folder: Path) -> tuple[Message, ...]:
    """The messages that belong in a folder of catalogues: those of the code beside it."""
    messages: dict[str, Message] = {}
    for path in _sources(folder):
        find = messages_in_script if path.suffix == ".js" else _messages_in
        for message in find(path.read_text("utf-8")):
            if message.english not in messages or message.note:
                messages[message.english] = message
    return tuple(messages.values())


def _messages_in(source: str) -> Iterator[Message]:
    """Read from the syntax tree, since Babel's own extractor misses some calls inside f-strings."""
    if not _CALL.search(source):
        return
    lines = source.split("\n")
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        arguments = call.args[: _TEXTS_TAKEN.get(name, 0)]
        texts = [str(argument.value) for argument in arguments if isinstance(argument, ast.Constant)]
        if texts and len(texts) == len(arguments):
            note = lines[call.lineno - 2].partition(_NOTE)[2].strip()
            yield Message(texts[0], "".join(texts[1:]), note)


def messages_in_script(source: str) -> Iterator[Message]:
    """Those of the shared file's JavaScript, which calls `_` as Python does."""
    for call in _CALL_IN_SCRIPT.finditer(source):
        yield Message(*(json.loads(text) for text in call.groups() if text))


def _sources(folder: Path) -> Iterator[Path]:
    if folder != SHARED:
        return _code_in(folder.parent)
    return (path for path in _code_in(PACKAGE) if PACKAGE / "games" not in path.parents)


def _code_in(folder: Path) -> Iterator[Path]:
    yield from sorted(folder.rglob("*.py"))
    yield from sorted(folder.rglob("*.js"))


def po_file(messages: list[Message], language: str, translations: Translations, comment: str) -> bytes:
    """A catalogue of these messages, filled in as far as the translations go."""
    count, rule = plural_forms(language)
    plurals = f"nplurals={count}; plural={rule};"
    catalog = Catalog()
    catalog.mime_headers = [("Plural-Forms", plurals)]
    for message in messages:
        forms = translations.get(message.english, ())
        notes = [message.note] if message.note else []
        if message.plural:
            padded = forms + ("",) * count
            catalog.add((message.english, message.plural), padded[:count], auto_comments=notes)
        else:
            catalog.add(message.english, forms[0] if forms else "", auto_comments=notes)
    body = io.BytesIO()
    write_po(body, catalog, width=0, no_location=True, omit_header=True)
    # Babel's own header has today's date, which would change every file at every update.
    headers = (
        f"Language: {language}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        "Content-Transfer-Encoding: 8bit",
        f"Plural-Forms: {plurals}",
    )
    header = "\n".join([f"# {comment}", 'msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in headers)])
    return f"{header}\n\n".encode() + body.getvalue().rstrip() + b"\n"
