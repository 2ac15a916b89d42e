"""A deck's look: what it takes, what it refuses, and how it is kept."""

import io
import json

import numpy as np
import pytest
from PIL import Image

import wordlab
from wordlab.core.differences import changes

RULES = '# Aim\n\n=Deal {hand_size} "cards".\n\n- one\n  - two\n\n1. _x0041_'


def picture(size=(40, 20), format="PNG", noise=False, **options):
    pixels = np.random.default_rng(1).integers(0, 256 if noise else 1, (*size[::-1], 3), dtype="uint8")
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, format, **options)
    return file.getvalue()


@pytest.fixture(scope="module")
def plain():
    return wordlab.load("pantig").with_table(["ba", "hay"] * 20)


@pytest.fixture(scope="module")
def dressed(plain):
    return plain.with_look(
        logo=picture((200, 150), noise=True),
        back=picture(format="JPEG"),
        colours=["#7B2CBF", "gold"],
        size=(70, 120.5),
        credit="=Ana Cruz",
        ages=8,
        language="English",
        rules_text=RULES,
        wording={"Rules": "Regler", "{n} card": ["ett kort", "{n} kort"]},
    )


def test_a_look_changes_nothing_in_play_but_is_a_change(plain, dressed):
    assert dressed == plain
    assert dressed.version == plain.version
    assert not dressed.same_as(plain)
    assert "Size: empty → 70 × 120.5 mm" in list(changes(plain, dressed).text)
    assert list(changes(dressed, dressed.with_look(rules_text=RULES.replace("one", "ten"))).text) == [
        "Rules text changed"
    ]


def test_edits_keep_the_look_and_none_clears_a_part(dressed):
    assert dressed.with_details(name="New").with_rules(hand_size=3).with_table(["ka"]).look == dressed.look
    assert dressed.with_look(logo=None).look.logo is None
    assert dressed.with_look(logo=None).look.colours == ("#7b2cbf", "#ffd700")


@pytest.mark.parametrize("name", ["deck.toml", "deck.xlsx"])
def test_the_look_survives_a_file_with_its_pictures(dressed, tmp_path, name):
    dressed.save(tmp_path / name)
    back = wordlab.load(tmp_path / name)
    assert back.same_as(dressed)
    assert back.look.rules_text == RULES


def test_a_game_log_holds_no_pictures(dressed):
    log = wordlab.new_game(dressed, 2, seed=1).log
    assert len(json.dumps(log)) < 5000
    assert wordlab.replay(log).deck.look.language == "en"


def test_a_photo_is_turned_upright_shrunk_and_stripped_of_its_camera_notes(plain, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    (tmp_path / "photo.jpg").write_bytes(picture((3000, 1000), "JPEG", exif=exif))
    logo = plain.with_look(logo=tmp_path / "photo.jpg").look.logo
    assert (logo.width, logo.height) == (733, 2200)
    assert not Image.open(io.BytesIO(logo.content)).getexif()


@pytest.mark.parametrize(
    ("look", "message"),
    [
        ({"logo": b"<svg/>"}, "logo: this is not a picture"),
        ({"back": picture(noise=True)[:-900]}, "back: .* damaged"),
        ({"logo": bytes(5_000_001)}, "under 5 MB"),
        ({"logo": "nowhere.png"}, "cannot be read"),
        ({"colours": ["#12"]}, "not a colour"),
        ({"colours": ["red"] * 4}, "up to three"),
        ({"colors": ["red"]}, 'mean "colours"'),
        ({"size": (10, 120)}, "25 × 25 to 190 × 260"),
        ({"size": (float("nan"), 70)}, "70 x 120"),
        ({"credit": "x" * 301}, "Shorten it to 300"),
        ({"language": "../x"}, "not the code of a language"),
        ({"wording": {"Card {number}": "Kort {number.__class__}"}}, "not a field of this text"),
        ({"wording": {"Card {number}": "Kort"}}, "{number} is missing"),
    ],
)
def test_a_bad_part_is_refused_with_its_name_and_the_remedy(plain, look, message):
    with pytest.raises(wordlab.DeckError, match=message):
        plain.with_look(**look)


def test_a_small_file_with_too_many_pixels_is_refused(plain):
    file = io.BytesIO()
    Image.new("1", (6000, 6000)).save(file, "PNG")
    with pytest.raises(wordlab.DeckError, match="25 million pixels"):
        plain.with_look(logo=file.getvalue())


def test_a_deck_file_cannot_name_another_file_as_its_picture(plain, tmp_path):
    (tmp_path / "logo.png").write_bytes(picture())
    with pytest.raises(wordlab.DeckError, match="not a stored picture"):
        wordlab.Deck.from_data(plain.to_data() | {"look": {"logo": str(tmp_path / "logo.png")}})
