"""Images in a print shop's sizes, and dice for Tabletop Simulator."""

import io
import json

import pytest
from PIL import Image

from wordlab.printing.export import printout
from wordlab.printing.images import part_images
from wordlab.printing.kit import Kit
from wordlab.printing.options import read_options

# The Game Crafter's templates, in pixels with bleed.
POKER = (825, 1125)
TAROT = (900, 1500)
MICRO = (450, 600)
POSTCARD = (1875, 1275)
SQUARE_MAT = (2475, 2475)
SMALL_CHIT = (225, 225)
LARGE_CHIT = (375, 375)
MINI_TILE = (450, 450)
DIE = (180, 180)


def images(deck, **options):
    kit = Kit(deck, read_options(deck, format="png", players=2, **options))
    return {part.name: list(part_images(part, kit.options).values()) for part in kit.parts}


def sizes(deck, **options):
    return {name: {(image.width, image.height) for image in found} for name, found in images(deck, **options).items()}


def test_every_part_comes_in_a_size_that_the_shop_sells(topics, tiles):
    assert sizes(topics) == {"cards": {POKER}, "boards": {POSTCARD}, "covers": {SMALL_CHIT}, "die": {DIE}}
    assert sizes(topics.with_rules(mode="track"), size=(70, 120), parts=["cards", "track"]) == {
        "cards": {TAROT},
        "track": {SQUARE_MAT},
    }
    assert sizes(tiles) == {"tags": {MICRO}, "airports": {MINI_TILE}, "routes": {MINI_TILE}, "planes": {LARGE_CHIT}}


@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "square", (120, 70)])
def test_text_keeps_inside_the_safe_margin(topics, syllables, tiles, size):
    for deck in (topics, syllables, tiles):
        for name, found in images(deck, size=size).items():
            margin = 12 if name == "die" else 75
            for image in {found[0], found[-1]}:
                for text, transform in image.placed_texts():
                    top_left = text.x, text.baseline - 0.7 * text.size
                    bottom_right = text.x + text.run.width * text.size, text.baseline
                    for x, y in transform.transformPoints([top_left, bottom_right]):
                        assert min(x, y, image.width - x, image.height - y) > margin - 0.1


def test_the_note_says_what_to_order_or_that_nothing_fits(syllables):
    assert "At The Game Crafter, order the cards as Poker Deck" in printout(syllables, format="png").notes[0]
    large = syllables.with_table(["ba"])
    [note] = printout(large, format="png", size="large", parts="cards").notes
    assert "None of The Game Crafter’s sizes fits the cards, so their images stay 127 × 178 mm" in note


def test_the_simulator_gets_the_die_as_a_die_with_each_face_on_a_side(topics):
    files = printout(topics.with_rules(die=[15, 30, 30]), format="tts", parts="die").files
    [die] = json.loads(files["quiz.json"])["ObjectStates"]
    assert (die["Name"], die["CustomImage"]["CustomDice"]) == ("Custom_Dice", {"Type": 1})
    image = Image.open(io.BytesIO(files[die["CustomImage"]["ImageURL"]]))
    corners = [image.getpixel((512 * column + 9, 512 * row + 9)) for row in (1, 2) for column in range(3)]
    assert sorted(corners.count(colour) for colour in set(corners)) == [2, 4]


def test_a_new_look_gets_new_addresses_since_the_simulator_keeps_old_images(syllables):
    def names(deck):
        return {name for name in printout(deck, format="tts", parts="cards").files if name.endswith(".png")}

    assert names(syllables).isdisjoint(names(syllables.with_look(colours=["teal"])))
