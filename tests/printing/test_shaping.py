"""Accents, joining scripts and text that runs from the right."""

import io
from xml.etree import ElementTree

import numpy as np
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from hypothesis import given
from hypothesis import strategies as st

import wordlab
from wordlab.printing.drawing import Drawing
from wordlab.printing.export import printout
from wordlab.printing.pdf import pdf
from wordlab.printing.shaping import typeface, wrap
from wordlab.printing.svg import svg

KA = "\u0915"
VOWEL_I = "\u093f"


@pytest.fixture(scope="module")
def devanagari():
    """A font of two bars: a tall one for ka, and a short one for the vowel that is written before it."""
    glyphs = {}
    for name, height in ((".notdef", 10), ("ka", 700), ("i", 200)):
        pen = TTGlyphPen(None)
        parse_path(f"M50 0V{height}H450V0Z", pen)
        glyphs[name] = pen.glyph()
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(KA): "ka", ord(VOWEL_I): "i"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 50)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    font.setupOS2(fsType=0)
    font.setupPost()
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def test_a_devanagari_vowel_is_drawn_before_its_consonant_in_the_pdf_and_on_the_screen(topics, devanagari, read_pdf):
    d = Drawing(100, 100, topics.spec.art().press(topics, font=devanagari))
    d.text(KA + VOWEL_I, 0, 50, 100, align=0)
    ink = (read_pdf(pdf([d])).pixels(0, 1) < 128).all(axis=2).sum(axis=0)
    assert (ink[25], ink[75]) == pytest.approx((20, 70), abs=2)
    letters = ElementTree.fromstring(svg(d)).findall(".//{*}use[@x]")
    assert [(use.get("href")[-1], use.get("x")) for use in letters] == [("2", "0"), ("1", "500")]


def test_arabic_letters_take_their_joined_forms():
    [run] = typeface("plain").runs("ببب")
    forms = [run.font.glyphs[form] for form in "\ufe90\ufe92\ufe91"]  # final, medial and initial, from the left
    assert [glyph.id for glyph in run.shaped] == forms


def test_a_non_joiner_parts_two_letters():
    [run] = typeface("plain").runs("ب\u200cب")
    assert [glyph.id for glyph in run.shaped].count(run.font.glyphs["ب"]) == 2


@pytest.mark.parametrize(
    ("text", "right_to_left", "order"),
    [
        ("אב גד", True, ["גד", "אב"]),
        ("אב Lego 12 גד", True, ["גד", "Lego 12", "אב"]),
        ("one אב גד two", False, ["one", "גד", "אב", "two"]),
    ],
)
def test_words_lie_in_the_order_in_which_they_are_read(text, right_to_left, order):
    runs = typeface("plain").runs(text, right_to_left)
    assert [run.text.strip() for run in runs if run.text.strip()] == order


@pytest.mark.parametrize("style", ["plain", "bold", "round"])
@pytest.mark.parametrize("letter", ["q̃", "ọ́", "Ẹ̀", "а́"])
def test_an_accent_sits_at_the_middle_of_its_letter(style, letter):
    [run] = typeface(style).runs(letter)
    accents = [glyph for glyph in run.shaped[1:] if run.font.outline(glyph.id)]
    assert accents
    for accent in accents:
        pen = BoundsPen(None)
        parse_path(run.font.outline(accent.id), pen)
        middle = accent.x + (pen.bounds[0] + pen.bounds[2]) / 2 / run.font.em
        assert middle == pytest.approx(run.width / 2, abs=0.15)


@pytest.mark.parametrize("text", ["שלום", "فواكه", "Ẹ̀kọ́"])
def test_shaped_text_prints_and_can_be_found(topics, printed, text):
    assert text in printed(topics.with_table([text]), parts="cards").text.replace(" ", "")


def test_a_topic_from_the_right_keeps_to_the_right_of_its_card(press, read_pdf):
    d = Drawing(200, 40, press)
    d.fit("שלום", 0, 20, (200, 40), 20, align=0)
    inked = np.flatnonzero((read_pdf(pdf([d])).pixels(0, 1) < 128).any(axis=(0, 2)))
    assert inked[0] > 130
    assert inked[-1] > 195


@pytest.mark.parametrize("language", ["el", "ru", "pl", "tr", "vi"])
def test_the_packaged_fonts_cover_an_editions_alphabet_in_every_style(language):
    letters = {"el": "άέήίόύώϊΐςΩΆ", "ru": "ёйъыЖЩЯіїєґ", "pl": "ąćęłńśźż", "tr": "ğıİş", "vi": "ơưđệẫ"}[language]
    for style in ("plain", "italic", "bold", "heavy", "fast", "round"):
        assert typeface(style).drawable(letters) == (letters, "")
        assert len(typeface(style).runs(letters)) == 1


@given(st.text("aé \u0301\u200d\u200cאבلا12(.", max_size=30))
def test_any_mixture_is_set_whole_and_no_line_starts_with_an_accent(text):
    face = typeface("plain")
    assert sorted("".join(run.text for run in face.runs(text, True))) == sorted(text)
    for line in wrap("a" + text.replace(" ", ""), face, 2):
        assert line[0] != "\u0301"


def test_where_there_is_no_shaper_such_text_is_refused_and_the_rest_prints(topics, printed, monkeypatch):
    monkeypatch.setattr("wordlab.printing.shaping.CAN_SHAPE", False)
    assert "Ζώα é" in printed(topics.with_table(["Ζώα é"]), parts="cards").text
    with pytest.raises(wordlab.DeckError, match=r"row 1.*uharfbuzz"):
        printout(topics.with_table(["فواكه"]), parts="cards")


def test_a_topic_too_long_to_set_is_refused_and_never_cut_silently(topics):
    with pytest.raises(wordlab.DeckError, match=r"row 1.*too long"):
        printout(topics.with_table(["il " * 700]), parts="cards")
