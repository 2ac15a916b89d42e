"""A deck's own look and rules on paper, the two single sheets, and a game's own art."""

import io
import re
from dataclasses import replace

import pytest
from fontTools.pens.pointInsidePen import PointInsidePen
from fontTools.svgLib.path import parse_path
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import wordlab
from wordlab.cli import main
from wordlab.printing.colours import BLACK, WHITE, contrast, legible
from wordlab.printing.credits import word_credit
from wordlab.printing.drawing import Placed, Shape, Text
from wordlab.printing.export import printout
from wordlab.printing.kit import Kit
from wordlab.printing.logos import plate_for
from wordlab.printing.options import read_options
from wordlab.printing.pictures import pictures
from wordlab.printing.report import report
from wordlab.printing.rule_sheet import generated_rules

GREEN = (0, 250, 0)
PINK = (250, 0, 250)
JOKERS = wordlab.Rule("jokers", 2, "Each player gets so many *jokers*.", 0, 9)


def picture(colour):
    file = io.BytesIO()
    Image.new("RGB", (60, 40), colour).save(file, "PNG")
    return file.getvalue()


def share_of(pixels, colour):
    return (pixels == colour).all(axis=2).mean()


def as_game(deck, **changes):
    return wordlab.Deck.from_data(deck.to_data(), replace(deck.spec, **changes))


@pytest.fixture(params=["topics", "syllables", "tiles", "animals"])
def deck(request):
    return request.getfixturevalue(request.param)


def test_the_logo_is_on_the_rules_and_backs_and_a_picture_covers_the_backs(deck, printed):
    deck = deck.with_look(logo=picture(GREEN), credit="By <b>Ana</b>")
    main = deck.spec.art().part_names[0] if deck.spec.art else "cards"
    rules = printed(deck, parts="rules")
    assert share_of(rules.pixels(0, 1), GREEN) > 0.005 and "By <b>Ana</b>" in rules.text
    assert share_of(printed(deck, parts=main).pixels(1, 1), GREEN) > 0.005
    files = printout(deck.with_look(back=picture(PINK)), format="png", parts=main).files
    back = Image.open(io.BytesIO(files[f"{main}/back.png"]))
    assert back.getpixel((0, 0)) == PINK and back.getpixel((back.width // 2, back.height // 2)) == GREEN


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


def test_the_sell_sheet_lists_the_box_for_the_most_players(topics, printed):
    text = printed(topics, parts="sell-sheet", players=2).text
    assert "2 to 8 players" in text
    assert "8 letter boards" in text


def test_a_deck_of_unknown_topics_gets_a_sell_sheet_with_no_length(topics):
    kit = Kit(topics, read_options(topics, parts="sell-sheet"))
    assert list(kit.documents) == ["Sell sheet"]
    assert any("gives no length" in note for note in kit.notes)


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


def test_the_generated_rules_are_a_starting_point_whose_fields_follow_the_deck(syllables, printed):
    own = syllables.with_look(rules_text=generated_rules(syllables))
    assert printed(own, parts="rules").text == printed(syllables, parts="rules").text
    assert "deal 5 cards" in printed(own.with_rules(hand_size=5), parts="rules").text
    assert printout(own.with_rules(hand_size=5), parts="rules").notes == ()
    assert "How to win" in printout(own.with_rules(mode="bank"), parts="rules").notes[0]


def test_markdown_is_set_and_what_a_field_holds_stays_text(syllables, printed):
    text = "# Aim\n\nPlay **{name}** &amp; <i>win</i>.\n\n- one\n  - *two*\n\n3. three\n\n[site](http://a.example)"
    deck = syllables.with_details(name="*A* {ages}").with_look(rules_text=text)
    page = printed(deck, parts="rules").text
    assert "Aim Play *A* {ages} & <i>win</i>. • one • two 3. three site (http://a.example)" in page
    assert "Stealing" not in page


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("\nDeal\n{hand_sise}", 'line 2: {hand_sise} is not a field. Did you mean "hand_size"'),
        ("![](a.png)", "no picture"),
    ],
)
def test_a_field_or_picture_that_does_not_exist_is_named(syllables, text, fault):
    with pytest.raises(wordlab.DeckError, match=fault):
        printout(syllables.with_look(rules_text=text))


@given(st.text("#*_-`>|[]()!<&;{}\n 1.aא", max_size=120))
def test_any_markdown_can_be_printed(syllables, text):
    deck = syllables.with_look(rules_text=text)
    assert Kit(deck, read_options(deck)).documents["Rules"]


def test_a_new_rule_shows_by_itself(syllables, printed):
    deck = as_game(syllables, rules=[*syllables.spec.rules, JOKERS]).with_rules(jokers=3)
    assert "Jokers: 3. Each player gets so many *jokers*." in printed(deck, parts="rules").text


def test_every_rule_of_a_built_in_game_is_worded_for_players(topics, syllables, tiles):
    for deck in (topics, syllables, tiles):
        assert {rule.name for rule in deck.spec.rules} - set(deck.spec.art().explains) == {"max_turns"}


def test_a_docstring_with_headings_and_bullets_prints(animals, printed):
    class Told(animals.spec.game):
        """Be quick.

        # Your turn

        - Draw one.
        - Play one.
        """

    assert "How to play Be quick. Your turn • Draw one. • Play one." in printed(as_game(animals, game=Told)).text


def test_a_game_brings_its_own_card_and_keeps_every_other_default(animals, printed):
    def card(d, row):
        d.ground(d.palette.main)
        d.fit(f"A wild {row['word']}", d.width / 2, 100, (150, 90), colour=d.on(d.palette.main))

    deck = as_game(animals, art=wordlab.Art(card=card, colours=["#00fa00"]))
    paper = printed(deck, parts="cards")
    assert f"A wild {deck.rows()[0]['word']}" in paper.text and share_of(paper.pixels(0, 1), GREEN) > 0.3
    assert "A wild" in pictures(deck, deck.spec.table().name, 0)[0]


def test_the_sell_sheet_is_one_page_with_all_that_a_publisher_asks(printed):
    deck = wordlab.load("pantig").with_look(language="en", hook="Steal words!", ages=8, contact="ana@example.org")
    [page] = printed(deck, parts="sell-sheet").texts
    for wanted in ("Pantig", "Steal words!", "Ages 8+", "2 to ", "110 syllable cards", "ana@example.org", "simulated"):
        assert wanted in page
    low, high = map(int, re.search(r"(\d+) to (\d+) minutes", page).groups())
    assert low < wordlab.simulate(deck, games=50, seed=2).games.minutes.median() < high


def test_a_deck_that_cannot_be_played_gets_a_sell_sheet_with_no_length(syllables, read_pdf):
    made = printout(syllables, parts="sell-sheet")
    assert "minutes" not in read_pdf(made.content).text and "gives no length" in made.notes[0]


def test_the_record_sheet_asks_for_rounds_fun_disputes_and_length(topics, printed):
    [page] = printed(topics, parts="record-sheet").texts
    assert all(word in page for word in ("Topic", "Seconds", "Disputed", "Fun", "Minutes", topics.version))


def test_an_answer_key_credits_the_word_list_that_it_quotes(syllables, topics, printed):
    deck = syllables.with_table(["ba", "hay"])
    key = printed(deck, parts="answers").text
    assert all(owed in key for owed in ("CC BY-SA 4.0", "Robyn Speer", "creativecommons.org/licenses/by-sa/4.0"))
    assert "CC BY" not in printed(deck.with_table(["bahay"], "wordlist"), parts="answers").text


@pytest.mark.parametrize("language", ["en", "fil", "es", "ru"])
def test_each_word_list_has_a_credit_to_print(syllables, language):
    [credit] = word_credit(syllables.with_details(language=language))
    assert re.search("SCOWL|CC BY-SA", credit.text) and "NOTICES" not in credit.text


def test_the_report_for_a_publisher_leaves_out_the_designers_own_columns(syllables):
    page = report(syllables.with_table([{"syllable": "zug", "Notes": "ask the lawyer"}]))
    assert "zug" in page and "lawyer" not in page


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
    assert "Tips Smile." in paper.text and "By Ana" in paper.texts[1] and share_of(paper.pixels(0), GREEN) > 0
