"""A deck's own look on paper, and a game's own art."""

import io
import re

import pytest
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.svgLib.path import parse_path
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import wordlab
from wordlab.cli import main
from wordlab.printing.colours import BLACK, WHITE, contrast, legible
from wordlab.printing.drawing import Placed, Shape, Text
from wordlab.printing.export import printout
from wordlab.printing.kit import Kit
from wordlab.printing.logos import plate_for
from wordlab.printing.options import read_options
from wordlab.printing.pictures import pictures

GREEN = (0, 250, 0)
PINK = (250, 0, 250)


def picture(colour):
    file = io.BytesIO()
    Image.new("RGB", (60, 40), colour).save(file, "PNG")
    return file.getvalue()


@pytest.fixture(params=["topics", "syllables", "tiles", "animals"])
def deck(request):
    return request.getfixturevalue(request.param)


def test_the_logo_is_on_the_rules_and_backs_and_a_picture_covers_the_backs(deck, printed):
    deck = deck.with_look(logo=picture(GREEN), credit="By <b>Ana</b>")
    main = deck.spec.art().part_names[0] if deck.spec.art else "cards"
    rules = printed(deck, parts="rules")
    assert rules.share_of(GREEN) > 0.005
    assert "By <b>Ana</b>" in rules.text
    assert printed(deck, parts=main).share_of(GREEN, page=1) > 0.005
    files = printout(deck.with_look(back=picture(PINK)), format="png", parts=main).files
    back = Image.open(io.BytesIO(files[f"{main}/back.png"]))
    assert back.getpixel((0, 0)) == PINK
    assert back.getpixel((back.width // 2, back.height // 2)) == GREEN


def emblem_and_lettering(ink):
    image = Image.new("RGBA", (120, 60))
    image.paste("orange", (5, 5, 55, 55))
    for left in (65, 85, 105):
        image.paste(ink, (left, 15, left + 4, 45))
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("ink", "ground", "plate"),
    [("black", "#1b2550", WHITE), ("black", "#ffffff", ""), ("white", "#ffffff", BLACK), ("white", "#1b2550", "")],
)
def test_a_logo_gets_a_plate_where_its_lettering_would_be_lost(topics, ink, ground, plate):
    assert plate_for(topics.with_look(logo=emblem_and_lettering(ink)).look.logo, ground) == plate


def test_a_logo_gets_a_plate_on_a_back_picture_too(topics):
    deck = topics.with_look(logo=emblem_and_lettering("black"), back=picture((10, 10, 10)))
    cards = Kit(deck, read_options(deck, parts="cards")).parts[0]
    assert any(isinstance(mark, Shape) and WHITE in mark for mark in cards.back.marks)


def test_players_see_nothing_of_the_lab(deck, printed):
    text = printed(deck.with_details(name="Mine"), parts=["rules", "record-sheet"]).text
    assert "Mine" in text
    assert not re.search(f"assumed|added|published|{deck.spec.title}|Lost Luggage|Drop Your Bags|[{{}}*#]", text)


def grounds(drawing):
    """Each text with the colour of the last filled shape under its middle."""
    for index, mark in enumerate(drawing.marks):
        if isinstance(mark, Placed):
            yield from grounds(mark.drawing)
        elif isinstance(mark, Text) and mark.run.text.strip():
            point = mark.x + mark.run.width * mark.size / 2, mark.baseline - mark.size / 3
            shapes = (shape for shape in drawing.marks[:index][::-1] if isinstance(shape, Shape) and shape.fill)
            yield mark, next((shape.fill for shape in shapes if holds(shape, point)), WHITE)


def holds(shape, point):
    pen = PointInsidePen(None, shape.transform.inverse().transformPoint(point))
    parse_path(shape.path, pen)
    return pen.getResult()


@pytest.mark.parametrize(
    ("colours", "save_ink"),
    [(None, False), (["#ffff99", "white"], False), (["#ffff99", "white"], True), (["#777", "#888"], False)],
)
def test_text_reads_on_any_colour(deck, colours, save_ink):
    deck = deck.with_look(colours=colours, credit="Ana")
    kit = Kit(deck, read_options(deck, save_ink=save_ink, players=2))
    faces = [face for part in kit.parts for face in (part.pieces[0].front, part.pieces[-1].front, part.back) if face]
    for face in (*faces, *kit.documents["Rules"]):
        assert [text.run.text for text, ground in grounds(face) if contrast(text.colour, ground) < 4.4] == []


@given(st.binary(min_size=3, max_size=3), st.binary(min_size=3, max_size=3))
def test_there_is_a_legible_colour_for_every_ground(ground, wanted):
    assert contrast(legible(f"#{ground.hex()}", f"#{wanted.hex()}"), f"#{ground.hex()}") >= 4.5


@pytest.mark.parametrize(("size", "pixels"), [((70, 120), (827, 1417)), ((100, 60), (1181, 709))])
def test_a_card_may_have_any_size(syllables, size, pixels):
    for deck, options in ((syllables, {"size": size}), (syllables.with_look(size=size), {})):
        files = printout(deck, format="png", bleed=False, parts="cards", **options).files
        assert {Image.open(io.BytesIO(content)).size for content in files.values()} == {pixels}


def test_parts_that_the_mode_does_not_use_stay_out_of_the_box(topics, tiles, printed):
    def names(deck):
        return {piece.name for part in Kit(deck, read_options(deck)).parts for piece in part.pieces}

    assert names(topics) & {"track", "pawn", "special die"} == {"special die"}
    assert names(topics.with_rules(mode="track")) & {"track", "pawn", "special die"} == {"track", "pawn"}
    assert "pawn" not in printed(topics, parts="rules").text
    unused = names(tiles) - names(tiles.with_rules(mode="drop", layout="cards"))
    assert {"tag QX (9 points)", "home 1"} <= unused


def test_a_game_brings_its_own_card_and_keeps_every_other_default(animals, printed, as_game):
    def card(d, row):
        d.ground(d.palette.main)
        d.fit(f"A wild {row['word']}", d.width / 2, 100, (150, 90), colour=d.on(d.palette.main))

    deck = as_game(animals, art=wordlab.Art(card=card, colours=["#00fa00"]))
    paper = printed(deck, parts="cards")
    assert f"A wild {deck.rows()[0]['word']}" in paper.text
    assert paper.share_of(GREEN) > 0.3
    assert "A wild" in pictures(deck, deck.spec.table().name, 0)[0]


def test_the_commands_take_a_look(syllables, tmp_path, read_pdf, monkeypatch):
    monkeypatch.chdir(tmp_path)
    syllables.save("deck.toml")
    (tmp_path / "logo.png").write_bytes(picture(GREEN))
    assert main(["wording", "deck.toml", "-o", "rules.md"]) == 0
    (tmp_path / "rules.md").write_text((tmp_path / "rules.md").read_text("utf-8") + "\n# Tips\n\nSmile.", "utf-8")
    look = ["--logo", "logo.png", "--colours", "teal gold", "--size", "70x120", "--rules-text", "rules.md"]
    assert main(["look", "deck.toml", "-o", "deck.toml", *look]) == 0
    assert wordlab.load("deck.toml").look.size == (70, 120)
    assert main(["print", "deck.toml", "-o", "a.pdf", "--credit", "By Ana", "--parts", "rules", "record-sheet"]) == 0
    paper = read_pdf((tmp_path / "a.pdf").read_bytes())
    assert "Tips Smile." in paper.text
    assert "By Ana" in paper.texts[1]
    assert paper.share_of(GREEN) > 0
