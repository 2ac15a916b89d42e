"""Images, Tabletop Simulator, paths, options and the command."""

import io
import json
import zipfile

import pytest
from PIL import Image

import wordlab
from wordlab.cli import main
from wordlab.printing.export import print_deck, printout


def image(content):
    return Image.open(io.BytesIO(content))


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        ({}, (825, 1125)),
        ({"bleed": False}, (750, 1050)),
        ({"size": "bridge"}, (750, 1125)),
        ({"size": "mini"}, (600, 825)),
        ({"size": "square"}, (825, 825)),
    ],
)
def test_every_card_is_an_image_of_the_size_that_shops_ask_for(syllables, options, pixels):
    files = printout(syllables, format="png", parts="cards", **options).files
    assert len(files) == 10 + 1
    assert "cards/back.png" in files
    assert "cards/008-qox-skip.png" in files
    for card in map(image, set(files.values())):
        assert card.size == pixels
        assert round(card.info["dpi"][0]) == 300
        assert (255, 255, 255) not in (card.getpixel((0, 0)), card.getpixel((pixels[0] - 1, pixels[1] - 1)))


def test_a_zip_and_a_folder_hold_the_same_images(tiles, tmp_path):
    print_deck(tiles, tmp_path / "a.zip", players=2)
    print_deck(tiles, tmp_path / "a", players=2)
    names = zipfile.ZipFile(tmp_path / "a.zip").namelist()
    assert sorted(names) == sorted(p.relative_to(tmp_path / "a").as_posix() for p in tmp_path.glob("a/**/*.*"))
    assert {"rules.pdf", "routes/001-route-ns-ne-front.png", "routes/001-route-ns-ne-back.png"} <= set(names)
    with pytest.raises(ValueError, match="not empty"):
        print_deck(tiles, tmp_path / "a")


def tabletop(deck, **options):
    files = printout(deck, format="tts", url="https://example.org/game/", **options).files
    [saved] = [json.loads(content) for name, content in files.items() if name.endswith(".json")]
    return saved["ObjectStates"], lambda url: image(files[url.removeprefix("https://example.org/game/")])


def test_tabletop_sheets_keep_to_the_limits_and_each_card_has_its_own_slot(syllables):
    cards = [{"syllable": f"{'ai'[n == 69]}{n}", "count": 1 + (n == 3)} for n in range(71)]
    [deck], fetch = tabletop(syllables.with_table(cards), parts="cards", size="mini")
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert deck["DeckIDs"] == sorted([*range(100, 170), 103, 200])
    assert [(s["NumWidth"], s["NumHeight"]) for s in deck["CustomDeck"].values()] == [(10, 7), (2, 2)]
    for sheet in deck["CustomDeck"].values():
        faces = fetch(sheet["FaceURL"])
        assert max(faces.size) <= 4096
        assert faces.width % sheet["NumWidth"] == faces.height % sheet["NumHeight"] == 0
        assert sheet["BackIsHidden"]
        assert not sheet["UniqueBack"]
        assert fetch(sheet["BackURL"]).size == (525, 750)
    full = fetch(deck["CustomDeck"]["1"]["FaceURL"])
    bands = [full.getpixel((full.width * (n % 10) // 10 + 300, full.height * (n // 10) // 7 + 20)) for n in range(70)]
    assert [n for n, band in enumerate(bands) if band != bands[0]] == [69]  # the one card with another vowel's colour


def test_tabletop_has_two_sided_routes_and_boards_as_tiles(tiles, topics):
    [routes], fetch = tabletop(tiles, parts="routes")
    [sheet] = routes["CustomDeck"].values()
    assert sheet["UniqueBack"]
    assert len(routes["DeckIDs"]) == 4
    assert fetch(sheet["FaceURL"]).tobytes() != fetch(sheet["BackURL"]).tobytes()
    things, _ = tabletop(topics, parts=["boards", "rules"], players=2)
    assert [thing["Name"] for thing in things] == ["Custom_Tile", "Custom_Tile", "Custom_PDF"]


def test_a_tabletop_folder_points_at_itself_until_it_is_hosted(syllables, tmp_path):
    print_deck(syllables, tmp_path / "table", format="tts")
    [sheet] = json.loads((tmp_path / "table/salita.json").read_bytes())["ObjectStates"][0]["CustomDeck"].values()
    assert sheet["FaceURL"] in [path.resolve().as_uri() for path in (tmp_path / "table").iterdir()]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"paper": "a3"}, '"a4", "letter"'),
        ({"size": "tarot"}, '"poker", "bridge"'),
        ({"backs": True}, '"long", "short"'),
        ({"format": "svg"}, '"pdf", "png", "tts"'),
        ({"format": "png"}, "End it in .pdf"),
        ({"papr": 1}, 'mean "paper"'),
        ({"offset": 2}, "right and down"),
        ({"offset": (0, 99)}, "-10 to 10"),
        ({"players": 9}, "2 to 8"),
        ({"parts": ["tags"]}, '"rules", "cards"'),
        ({"parts": []}, "at least one"),
        ({"bleed": "yes"}, "True or False"),
        ({"since": "old.toml"}, "an earlier"),
        ({"font": "none.ttf"}, "cannot be read"),
        ({"font": b"text"}, "not a font"),
    ],
)
def test_a_bad_option_names_the_valid_choices_and_writes_nothing(syllables, tmp_path, options, message):
    with pytest.raises(ValueError, match=message):
        print_deck(syllables, tmp_path / "deck.pdf", **options)
    assert not list(tmp_path.iterdir())


def test_an_empty_or_enormous_deck_is_refused(syllables):
    with pytest.raises(wordlab.DeckError, match="no pieces"):
        printout(syllables.with_table([]))
    with pytest.raises(wordlab.DeckError, match="30,000 pieces"):
        printout(syllables.with_table([{"syllable": s, "count": 10_000} for s in "abc"]))


def test_names_never_lead_out_of_the_folder(syllables):
    deck = syllables.with_details(name="../../x").with_table(["../y"])
    made = printout(deck, format="png")
    assert (made.name, sorted(made.files)) == ("x-images.zip", ["cards/001-y.png", "cards/back.png", "rules.pdf"])


def test_the_command_prints_and_reports(syllables, tmp_path, read_pdf, capsys):
    old, new, out = (str(tmp_path / name) for name in ("old.toml", "new.toml", "out.pdf"))
    syllables.save(old)
    syllables.with_table(["wex"]).save(new)
    assert main(["print", new, "-o", out, "--paper", "letter", "--since", old, "--offset", "1", "-1"]) == 0
    paper = read_pdf((tmp_path / "out.pdf").read_bytes())
    assert paper.pages[0].get_size() == (612, 792)
    assert "Put in 1 × wex" in paper.text
    syllables.with_table(["寿"]).save(new)
    assert main(["print", new, "-o", out]) == 2
    assert 'row 1, column "syllable"' in capsys.readouterr().err
