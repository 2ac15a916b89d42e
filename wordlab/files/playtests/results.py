"""A result that a playtester sends back: a small file, or text that survives being pasted in a chat.

The file is JSON. The text is that JSON through zlib and base 32, in groups between two marks. Letters and digits
are all that no chat curls, italicises or turns into a face, and zlib's checksum shows when some are lost.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress

from wordlab.core.errors import DeckError
from wordlab.core.formats import check_format
from wordlab.core.playtests.rounds import Playtests
from wordlab.files.playtests import entries

START = "WORDLAB1"  # base 32 has no 1 or 0
END = "END0"
GROUP = 24  # letters: a line on a narrow phone
MOST_BYTES = 2_000_000

_TOP = {
    "wordlab": entries.TEXT,
    "format": entries.WHOLE,
    "version": entries.TEXT,
    "board": entries.TEXT,
    **entries.LISTS,
}
_WRAP = r"[\s>]*"  # a line may break anywhere, and a reply quotes each line
_START = re.compile(_WRAP.join(START), re.IGNORECASE)
_END = re.compile(_WRAP.join(END), re.IGNORECASE)
_JSON_START = re.compile(r'\{[\s>]*["“”„«]wordlab["“”»]')
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_STRAIGHT_QUOTES = str.maketrans("“”„«»\u00a0", '""""" ')


def has_result(text: str) -> bool:
    text = _INVISIBLE.sub("", text)
    return any(True for _ in _found(text))


def results_in(text: str, name: str) -> tuple[list[Playtests], list[str]]:
    """Every whole result in a file or a pasted chat, and a message for each of the others."""
    results = []
    faults = []
    for number, data in enumerate(_found(_INVISIBLE.sub("", text)), 1):
        try:
            results.append(_result(data))
        except DeckError as error:
            faults.append(f"{name}, result {number}: {error}")
    return results, faults


def as_text(data: entries.Data) -> str:
    """A result as the text to paste. The shared game's script writes the same."""
    packed = zlib.compress(json.dumps(data, ensure_ascii=False).encode())
    letters = base64.b32encode(packed).decode().rstrip("=")
    groups = [letters[start : start + GROUP].ljust(GROUP, "A") for start in range(0, len(letters), GROUP)]
    return " ".join([START, *groups, END])


def _found(text: str) -> Iterator[object]:
    """The data of each result, or None for one that cannot be read."""
    for after_mark in _START.split(text)[1:]:
        # Chatter may say "wordlab 1" too.
        if re.search(r"[A-Z2-7]{12}", after_mark[:400]) or _END.search(after_mark):
            yield _unpacked(_END.split(after_mark)[0])
    starts = [found.start() for found in _JSON_START.finditer(text)]
    for start, end in zip(starts, [*starts[1:], len(text)]):
        yield _parsed(text[start:end])


def _unpacked(block: str) -> object:
    """A chat may break the groups, or send them as two messages with a name and a time between."""
    whole_groups = re.findall(rf"(?<![A-Za-z0-9])[A-Z2-7]{{{GROUP}}}(?![A-Za-z0-9])", block)
    every_letter = re.findall("[A-Z2-7]", block.upper())
    for letters in ("".join(whole_groups), "".join(every_letter)):
        with suppress(ValueError, zlib.error, RecursionError):
            unpacker = zlib.decompressobj()
            content = unpacker.decompress(base64.b32decode(letters + "A" * (-len(letters) % 8)), MOST_BYTES)
            if unpacker.eof:
                return json.loads(content)
    return None


def _parsed(text: str) -> object:
    """The file's JSON, which someone may have pasted in a chat too."""
    unwrapped = re.sub(r" *\r?\n[> ]*", " ", text)
    for attempt in (text, unwrapped, unwrapped.translate(_STRAIGHT_QUOTES)):
        with suppress(ValueError, RecursionError):
            return json.JSONDecoder().raw_decode(attempt)[0]
    return None


def _result(data: object) -> Playtests:
    if not isinstance(data, dict):
        raise DeckError("it is cut short or changed. Copy all of it again, or ask for it as a file.")
    check_format(data, entries.FORMAT)
    entries.check(data, _TOP, "at the top", "wordlab", "version")
    for name in entries.LISTS:
        if not all(isinstance(entry, dict) and entry.get("id") for entry in data.get(name, ())):
            raise DeckError(f"one of its {name} has no id, so it could be counted twice. Ask for it again.")
    return entries.from_data(data)
