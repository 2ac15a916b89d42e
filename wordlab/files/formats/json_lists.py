"""JSON lists as sheets."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from wordlab.core.answers.table import TOPIC
from wordlab.core.errors import DeckError
from wordlab.files.sheet import MOST_COLUMNS, Sheet, limited
from wordlab.files.tables.headings import known_headings, plain
from wordlab.words.alphabets import clean

_DEEPEST = 3
_MOST_LISTS = 100
_LISTS_OF_TOPICS = (*TOPIC.aliases, "prompts", "themes", "subjects", "items", "questions", "entries", "list")


def parsed(text: str, name: str) -> object:
    """The value of a JSON file, or the list of values in one that has a value on each line."""
    try:
        return _values(text)
    except json.JSONDecodeError as error:
        place = f"{name}, line {error.lineno}, column {error.colno}"
        raise DeckError(f"{place}: this is not JSON ({error.msg}). Check the quotes, commas and brackets.") from error
    except (RecursionError, ValueError) as error:
        raise DeckError(f"{name}: this JSON is too deep, or a number is too long. Give a plain list.") from error


def _values(text: str) -> object:
    with suppress(json.JSONDecodeError):
        values = [json.loads(line, parse_constant=str) for line in text.split("\n") if line.strip()]
        if len(values) > 1:
            return values
    return json.loads(text, parse_constant=str, strict=False)


def json_sheets(value: object, name: str, title: str = "", depth: int = 0) -> list[Sheet]:
    """The lists in a JSON value: usually one, and one for each key where an object holds several."""
    place = f'{name}, list "{title}"' if title else name
    if isinstance(value, list):
        return [_sheet(place, title, value)]
    if not isinstance(value, dict):
        raise DeckError(f'{name}: this JSON holds no list. Write one, as ["Fruits", "Rivers"].')
    inner = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    items = list(value.values())
    if not inner:
        if items and _are_numbers(items):
            return [_sheet(place, title, [list(pair) for pair in value.items()])]
        return [replace(_sheet(place, title, items), notes=["The values were read, and their keys left out."])]
    if len(inner) == len(value) > 1 and all(isinstance(item, list) and _flat(item) for item in items):
        if not known_headings(value) and all(map(_are_numbers, items)):
            return [_sheet(place, title, [[key, *item] for key, item in value.items()])]
        return [_headed(place, title, list(value), zip_longest(*items))]
    records = len(items) > 1 and all(isinstance(item, dict) and _flat(item.values()) for item in items)
    if records and items[0].keys() & items[1].keys():
        return [_sheet(place, title, [{"key": key, **item} for key, item in value.items()])]
    if depth > _DEEPEST or len(inner) > _MOST_LISTS:
        raise DeckError(f"{place}: this JSON is too deeply nested to be a deck. Give a plain list.")
    return [sheet for key, item in inner.items() for sheet in json_sheets(item, name, clean(key), depth + 1)]


def _sheet(place: str, title: str, items: list[Any]) -> Sheet:
    if items and all(isinstance(item, dict) for item in items if item is not None) and any(items):
        items = [_spread(item or {}) for item in items]
        names = list(dict.fromkeys(name for item in items for name in item))
        return _headed(place, title, names, (map(item.get, names) for item in items))
    for number, item in enumerate(items, 1):
        if item and isinstance(item, dict):
            raise DeckError(f"{place}, item {number}: it is an object, and others are not. Write them all alike.")
    rows = ([_cell(cell) for cell in (item if isinstance(item, list) else [item])] for item in items)
    return Sheet(place, limited(rows, place), title, headed=False if _flat(items) else None)


def _spread(item: dict[str, Any]) -> dict[str, Any]:
    """A card's list of topics, as a column for each."""
    if any(plain(name) in (TOPIC.name, "word") and not isinstance(value, list) for name, value in item.items()):
        return item
    spread: dict[str, Any] = {}
    for name, value in item.items():
        if isinstance(value, list) and _flat(value) and plain(name) in _LISTS_OF_TOPICS:
            spread |= {f"topic {number}": topic for number, topic in enumerate(value, 1)}
        else:
            spread[name] = value
    return spread


def _headed(place: str, title: str, keys: list[str], rows: Iterable[Iterable[object]]) -> Sheet:
    if len(keys) > MOST_COLUMNS:
        raise DeckError(f"{place}: there are too many different keys. Keep to {MOST_COLUMNS:,}.")
    cells = limited((list(map(_cell, row)) for row in rows), place)
    return Sheet(place, [list(map(clean, keys)), *cells], title, headed=True)


def _are_numbers(items: Iterable[object]) -> bool:
    return all(type(item) in (int, float) for item in items)


def _flat(items: Iterable[object]) -> bool:
    return not any(isinstance(item, list | dict) for item in items)


def _cell(value: object) -> str:
    if isinstance(value, list) and _flat(value):
        return ", ".join(map(_cell, value))
    if value is None or value == {}:
        return ""
    return clean(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
