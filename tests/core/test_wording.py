"""What players read: the shipped catalogues, and a designer's own."""

import ast
import csv
import io
import re
from dataclasses import replace

import pytest

import wordlab
from wordlab.core.registry import is_built_in, kinds
from wordlab.core.wording.catalogues import SHARED, catalogue_of, plural_forms, translations_in
from wordlab.core.wording.fields import field_fault
from wordlab.core.wording.messages import PACKAGE, Message, messages_for, messages_of, po_file
from wordlab.files import read_wording
from wordlab.files.wording import wording_file
from wordlab.printing.kit import Kit, part_names
from wordlab.printing.options import read_options

FOLDERS = [SHARED, *(kind.locales for kind in kinds() if is_built_in(kind) and kind.locales)]
SHIPPED = sorted({path.stem for folder in FOLDERS for path in folder.glob("*.po")})
CARDS = Message("{n} card", "{n} cards")


@pytest.fixture(scope="module")
def deck():
    return wordlab.load("pantig").with_look(language="pl")


@pytest.mark.parametrize("language", SHIPPED)
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_a_shipped_language_is_complete_with_matching_fields(language, folder):
    """After changing what players read, run tools/update_catalogues.py and translate what it lists."""
    translations = translations_in((folder / f"{language}.po").read_bytes().splitlines())
    messages = messages_for(folder)
    assert set(translations) == {message.english for message in messages}
    for english, plural, _note in messages:
        forms = translations[english]
        assert len(forms) == (plural_forms(language)[0] if plural else 1), english
        for form in forms:
            assert not field_fault(english, form, bool(plural)), english
            assert form.count("**") == english.count("**"), english


def test_all_text_that_goes_to_a_catalogue_is_extracted():
    extracted = {message.english for folder in FOLDERS for message in messages_for(folder)}
    missed = []
    for path in PACKAGE.rglob("*.py"):
        source = path.read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if re.search(r"\b_(\.plural)?\(", source) else ():
            translates = isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", "_.plural")
            if translates and getattr(node.args[0], "value", None) not in extracted:
                missed.append(f"{path.name}:{node.lineno}")
    assert missed == []


def test_a_games_catalogue_is_read_with_its_plural_forms_and_english_can_be_chosen(deck, tmp_path):
    forms = ("{n} karta", "{n} karty", "{n} kart")
    (tmp_path / "pl.po").write_bytes(po_file([CARDS], "pl", {CARDS.english: forms}, "Test"))
    deck = wordlab.Deck.from_data(deck.to_data(), replace(deck.spec, locales=tmp_path))
    _ = catalogue_of(deck)
    assert [_.plural(*CARDS[:2], n) for n in (1, 3, 5, 22)] == ["1 karta", "3 karty", "5 kart", "22 karty"]
    assert catalogue_of(deck.with_look(language="en")).plural(*CARDS[:2], 3) == "3 cards"


def test_a_plural_may_name_the_number_that_the_english_singular_leaves_out(deck):
    one = "Cover any space"
    many = "Cover any {n} spaces"
    deck = deck.with_look(wording={one: ["Zakryj pole", "Zakryj {n} pola", "Zakryj {n} pól"]})
    assert catalogue_of(deck).plural(one, many, 5) == "Zakryj 5 pól"
    assert "{n} is not a field" in field_fault(one, "Zakryj {n} pola")


def in_cyrillic(english):
    """Every word as ж, and every field as it is."""
    return "".join(
        part if n % 2 else re.sub("[A-Za-z]+", "ж", part) for n, part in enumerate(re.split(r"(\{\w+\})", english))
    )


@pytest.mark.parametrize(
    ("starter", "rules"),
    [
        ("everyday", {}),
        ("everyday", {"mode": "track", "handicap": [2, 1]}),
        ("pantig", {"mode": "bank"}),
        ("world-airports", {}),
        ("world-airports", {"mode": "drop", "layout": "cards", "swaps": 1}),
    ],
)
def test_no_printed_word_escapes_translation(starter, rules):
    deck = wordlab.load(starter).with_rules(**rules).with_details(name="ж", about="")
    deck = deck.with_table(deck.table().head(6)).with_look(hook=None)
    deck = deck.with_look(wording={message.english: in_cyrillic(message.english) for message in messages_of(deck)})
    simulated = ["sell-sheet"] if starter == "everyday" else []
    parts = [*part_names(deck), "record-sheet", "alignment", *simulated]
    kit = Kit(deck, read_options(deck, parts=parts, players=2))
    printed = " ".join(text for s in kit.sheets for side in (s.front, s.back) if side for text in side.texts())
    typed = str([deck.stored(table.name).cells for table in deck.spec.tables] + [deck.version, "ka ba yo"]).lower()
    assert [word for word in set(re.findall("[A-Za-z]{2,}", printed)) if word.lower() not in typed] == []


def filled_in(deck, translate):
    rows = list(csv.reader(io.StringIO(wording_file(deck, ".csv").decode("utf-8-sig"))))
    for row in rows[1:]:
        row[2] = translate(row[0], row[1])
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows(rows)
    return file.getvalue().encode()


def test_a_designer_adds_a_language_in_a_spreadsheet(deck, tmp_path):
    polish = {("Rules", ""): "Zasady", ("{n} card", "for 1"): "jedna karta"}
    polish |= {("{n} card", "for 2, 3, 4, 22 …"): "{n} karty", ("{n} card", "for 5, 6, 7, 8 …"): "{n} kart"}
    (tmp_path / "pl.csv").write_bytes(filled_in(deck, lambda *row: polish.get(row, "")))
    deck = deck.with_look(wording=wordlab.load_wording(tmp_path / "pl.csv"))
    assert catalogue_of(deck.with_look(language="en"))("Rules") == "Rules"
    _ = catalogue_of(deck)
    assert [_("Rules"), _("Answer key")] == ["Zasady", "Answer key"]
    assert [_.plural(*CARDS[:2], n) for n in (1, 2, 5)] == ["jedna karta", "2 karty", "5 kart"]


@pytest.mark.parametrize("suffix", [".csv", ".po"])
def test_a_whole_wording_goes_out_and_comes_back(deck, suffix):
    wording = {m.english: [in_cyrillic(m.english)] * (3 if m.plural else 1) for m in messages_of(deck)}
    assert read_wording(wording_file(deck.with_look(wording=wording), suffix), f"pl{suffix}") == wording


@pytest.mark.parametrize("bad", ["{wersja}", "{version.__class__}", "{version!r}", "{0}", "{version", "Wersja"])
def test_a_bad_field_is_an_error_that_names_its_row(deck, bad):
    content = filled_in(deck, lambda english, numbers: bad if english == "Version {version}" else "")
    with pytest.raises(wordlab.DeckError, match=r'pl.csv, row \d+, column "translation": .*\{version\}'):
        read_wording(content, "pl.csv")


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (b"a,b\n1,2", "pl.csv", "no columns"),
        (b"english,translation\nRules,", "pl.csv", "nothing in it is translated"),
        (b"not a catalogue", "pl.po", "not a .po file"),
        (b'msgid "Card {number}"\nmsgstr "Karta {numer}"', "pl.po", "not a field"),
    ],
)
def test_a_file_that_is_no_wording_says_so(content, name, message):
    with pytest.raises(wordlab.DeckError, match=message):
        read_wording(content, name)
