"""Any deck survives each format, and any bytes give a deck or a DeckError."""

import csv
import os
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import wordlab
from wordlab.core.registry import kind_named
from wordlab.core.saving import deck_bytes
from wordlab.core.saving.sheets import frame_to_csv
from wordlab.core.shipped import starters
from wordlab.core.vocabulary import WORD_LIST
from wordlab.files.decks.importing import understand
from wordlab.files.lists import TOPIC_LIST, understand_list
from wordlab.files.options import Options
from wordlab.files.playtests.importing import understand_playtests
from wordlab.files.playtests.setting import setting_of

SAMPLES = Path(__file__).parent / "samples"
AWKWARD = [
    "",
    "na",
    "nan",
    "NAN",
    "None",
    "TRUE",
    "1984",
    "007",
    "2,0",
    "+DOS",
    "-ing words",
    "=1+1",
    "@home",
    "'=",
    "'",
    "Total",
    "sum",
    "'total",
    "# note",
    "#N/A",
    "---",
    "1. one",
    "sep=;",
    "a,b;c",
    '"',
    "A\u030a",
    "_x0041_",
    "count",
    "qty",
    "topic",
    "Topic 1",
    "word",
    "format = 1",
    "```",
    "two long words",
    "<b>$x$</b>",
]
texts = st.sampled_from(AWKWARD) | st.text(max_size=6)
quick = settings(
    max_examples=int(os.environ.get("EXAMPLES", 30)),
    deadline=None,
    derandomize=True,
    suppress_health_check=list(HealthCheck),
)


def cells_for(column):
    if column.type is str:
        return st.sampled_from(["", *column.choices]) if column.choices else texts
    low = int(column.low)
    high = int(column.high)
    return st.none() | (st.integers(low, min(high, 9)) if column.type is int else st.floats(low, high))


@st.composite
def decks(draw):
    kind = kind_named(draw(st.sampled_from(["topics", "syllables", "tiles"])))
    tables = {}
    for table in kind.tables:
        columns = dict.fromkeys(draw(st.lists(texts, max_size=2)), texts) | {
            c.name: cells_for(c) for c in table.columns
        }
        tables[table.name] = draw(st.lists(st.fixed_dictionaries(columns), max_size=4))
    rules = {r.name: draw(st.sampled_from([r.default, *r.tries])) for r in kind.rules}
    deck = kind.deck(draw(texts), draw(st.sampled_from(["en", "sv", "tr"])), **tables)
    return deck.with_rules(**rules).with_details(about=draw(texts))


def reread(deck, suffix, table=None):
    found = understand(deck_bytes(deck, suffix, table), f"deck{suffix}", Options())
    assert found.error is None
    return found.deck


@quick
@given(decks())
def test_any_deck_survives_each_format(deck):
    for suffix in (".toml", ".xlsx"):
        back = reread(deck, suffix)
        assert (back.to_data(), back.version) == (deck.to_data(), deck.version)
    for table in deck.spec.tables:
        assert reread(deck, ".csv", table.name).stored(table.name) == deck.stored(table.name)
    assert reread(deck, ".tsv").stored() == deck.stored()


@pytest.mark.parametrize("name", [*starters(), "registered"])
def test_starters_and_registered_games_survive_each_format(name, animals, tmp_path):
    deck = animals if name == "registered" else wordlab.load(name)
    for suffix in ("toml", "xlsx", "csv"):
        deck.save(path := tmp_path / f"deck.{suffix}")
        # A sheet of letters does not say its game, and opens as Air Routes unless it is told.
        back = wordlab.load(path, kind="letters") if (suffix, deck.kind) == ("csv", "letters") else wordlab.load(path)
        assert (back.kind, back.stored()) == (deck.kind, deck.stored())
        assert suffix == "csv" or back == deck


def test_text_that_looks_like_a_formula_stays_text(tmp_path):
    risky = ["=1+1", "+DOS", "-ing words", "@home"]
    deck = kind_named("topics").deck("=name", topics=risky)
    deck.save(tmp_path / "a.xlsx")
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert [cell.value for cell in book["Topics"]["C"][1:]] == risky
    assert all(cell.data_type != "f" for sheet in book for row in sheet for cell in row)
    deck.save(tmp_path / "a.csv")
    with open(tmp_path / "a.csv", encoding="utf-8-sig", newline="") as file:
        assert [row["topic"] for row in csv.DictReader(file)] == ["'" + text for text in risky]


def test_a_charts_table_keeps_its_row_names_and_negative_numbers():
    frame = pd.DataFrame({"change": [-1.5, None]}, index=pd.Index(["=x", "nan"], name="topic"))
    assert frame_to_csv(frame).decode("utf-8-sig").split() == ["topic,change", "'=x,-1.5", "nan,"]


PIECES = [
    *AWKWARD,
    *',,,;\t\n\n\n"[]{}:',
    "syllable",
    "letters",
    "card",
    "number",
    "answers",
    "code",
    "Fruits",
    "time",
    "Name",
    "1",
    "2",
    "A",
    "a",
]
jumbles = st.lists(st.sampled_from(PIECES), max_size=25).map("".join).map(str.encode)
grids = st.lists(st.lists(st.sampled_from(PIECES), max_size=7).map(",".join), max_size=5).map("\n".join).map(str.encode)
targets = st.sampled_from(
    [
        {},
        {},
        {"kind": "syllables"},
        {"kind": "tiles"},
        {"table": "answers"},
        {"header": 1},
        {"kind": "tiles", "table": "wordlist"},
        {"topics": "across"},
    ]
)


@settings(quick, max_examples=quick.max_examples * 6)
@given(
    st.binary(max_size=60) | jumbles | grids,
    st.sampled_from(["a.csv", "a", "a", "a.json", "a.toml", "a.xlsx"]),
    targets,
)
def test_any_bytes_give_a_deck_or_a_deck_error(content, name, options):
    found = understand(content, name, Options(**options))
    assert isinstance(found.deck, wordlab.Deck) != isinstance(found.error, wordlab.DeckError)


corrections = st.sampled_from(
    [{}, {"header": 0}, {"header": 2}, {"leave_out": [1]}, {"put_back": [1, 2]}, {"columns": {"B": "word"}}]
)


@settings(quick, max_examples=quick.max_examples * 4)
@given(jumbles | grids, corrections)
def test_any_list_or_sheet_of_rounds_is_read_or_refused_however_it_is_corrected(content, chosen):
    options = Options(**chosen)
    for table in (WORD_LIST, TOPIC_LIST):
        found = understand_list(content, "a.csv", table, options)
        assert found.error or found.readings[0].rows.columns
    played = understand_playtests(content, "a.csv", setting_of(None), options)
    assert played.error or played.playtests.rounds


@settings(quick, max_examples=quick.max_examples * 2)
@given(
    st.sampled_from(sorted(SAMPLES.glob("deck-*"))), st.floats(0, 1), st.integers(0, 9), st.binary(max_size=3) | jumbles
)
def test_a_damaged_file_gives_a_deck_or_a_deck_error(path, where, cut, patch):
    content = path.read_bytes()
    at = int(where * len(content))
    found = understand(content[:at] + patch + content[at + cut :], path.name, Options())
    assert isinstance(found.deck, wordlab.Deck) != isinstance(found.error, wordlab.DeckError)


@pytest.mark.parametrize("suffix", ["toml", "xlsx", "csv"])
def test_format_1_still_loads(suffix):
    deck = wordlab.load(SAMPLES / f"deck-format-1.{suffix}")
    assert deck.stored().cells == ((1, 1, "Städer", "easy"), (1, 2, "-ing words", ""), (1, 3, "1984", ""))
    if suffix != "csv":
        assert (deck.name, deck.language, deck.rules["die"]) == ("Sample", "sv", [20, "free"])
        assert deck.player == "child"
        assert deck.stored("answers").cells == (("Städer", "Umeå", "playtest", 2, 3.5),)
