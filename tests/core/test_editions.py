"""One deck in several languages: its links, its files, and the editions side by side."""

import pytest

import wordlab
from wordlab.core.editions.changing import confirming, every_edition, stale_rows
from wordlab.core.findings import findings
from wordlab.core.profile import Profile
from wordlab.files import inspect
from wordlab.printing.export import printout
from wordlab.printing.rule_sheet import hook_of

SHEET = "English,Español,de\nFruits,Frutas,Obst\nTools,Herramientas,Werkzeuge\nBirds,Aves,\n"


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "sheet.csv").write_text(text, "utf-8")
        return wordlab.load(tmp_path / "sheet.csv", **options)

    return read


@pytest.fixture
def deck(read):
    return read(SHEET)


def topics(deck):
    return [row["topic"] for row in deck.rows()]


def spaces(deck):
    return [row["space"] for row in deck.rows("board")]


def retyped(deck, row, **cells):
    rows = list(deck.stored())
    rows[row] |= cells
    return deck.with_table(rows)


def linked(deck):
    return {tuple(deck.links.text(row, code) for code in deck.languages) for row in deck.stored()}


def test_a_column_for_each_language_makes_editions_with_their_own_boards(deck):
    assert deck.languages == ("en", "es", "de")
    assert topics(deck.edition("es")) == ["Frutas", "Herramientas", "Aves"]
    assert topics(deck.edition("Deutsch")) == ["Obst", "Werkzeuge"]
    assert "Ñ" in spaces(deck.edition("es"))
    assert "Ñ" not in spaces(deck)
    assert deck.edition("es").edition("de").edition("en").same_as(deck)


@pytest.mark.parametrize(
    "header, languages",
    [
        ("EN,es-MX", ("en", "es")),
        ("Topic,Spanish", ("en", "es")),
        ("Topic (English),topic_fr", ("en", "fr")),
        ("Español,Inglés", ("es", "en")),
        ("Svenska,Tagalog", ("sv", "fil")),
        ("Topic,ID", ("en",)),
    ],
)
def test_languages_are_headed_as_people_write_them(read, header, languages):
    deck = read(f"{header}\nOne thing,Another\nA third,A fourth\n")
    assert deck.languages == languages
    assert topics(deck) == ["One thing", "A third"]


def test_a_title_cards_and_notes_are_read_beside_the_languages(read):
    deck = read("My game\n\nCard,No,English,Français,Notes\n2,1,Fruits,Fruits,easy\n2,2,,Outils,\n")
    assert next(iter(deck.stored())) == {"card": 2, "number": 1, "topic": "Fruits", "fr": "Fruits", "Notes": "easy"}
    assert topics(deck.edition("fr")) == ["Fruits", "Outils"]


def test_a_topic_whose_answers_are_languages_is_no_header(read):
    deck = read("Languages,English,French,German\nFruits,apple,pear,plum\n", table="answers", topics="down")
    assert deck.languages == ("en",)


def test_a_designers_own_column_stays_a_note_and_keeps_its_stamp(tmp_path):
    deck = wordlab.load("kids").with_table([{"topic": "Fruits", "es": "Frutas"}])
    deck.save(tmp_path / "old.xlsx")
    assert wordlab.load(tmp_path / "old.xlsx").same_as(deck)


def test_load_gives_the_edition_or_the_board_of_a_language(read):
    assert topics(read(SHEET, language="de")) == ["Obst", "Werkzeuge"]
    assert read(SHEET, language="de").languages == ("en", "es", "de")
    assert "Ñ" in spaces(read("Frutas\nAves\n", language="es"))
    assert "Ö" in spaces(wordlab.load("kids", language="sv"))
    assert "Ö" not in spaces(wordlab.load("kids").with_details(language="sv"))


@pytest.mark.parametrize("suffix", [".toml", ".xlsx"])
@pytest.mark.parametrize("opened", ["en", "es"])
def test_a_whole_deck_comes_back_with_all_that_each_edition_has(deck, tmp_path, suffix, opened):
    german = deck.edition("de").with_table(["A", "B/C"], "board").with_look(hook="Schnell!")
    german = german.with_table([{"topic": "Obst", "word": "Apfel"}], "answers").with_edition("ceb")
    deck = retyped(german.edition("en"), 0, topic="Fruit trees", ceb="Prutas").edition(opened)
    deck.save(tmp_path / f"deck{suffix}")
    again = wordlab.load(tmp_path / f"deck{suffix}")
    assert again.same_as(deck)
    assert (again.look.hook, again.edition("de").look.hook) == ("", "Schnell!")


def test_a_sheet_goes_back_out_in_the_same_shape(deck, tmp_path):
    deck = retyped(deck, 0, topic="Fruit trees")
    deck.edition("de").save(tmp_path / "out.csv")
    lines = (tmp_path / "out.csv").read_text("utf-8-sig").splitlines()
    assert lines[:2] == ["card,number,English,Español,Deutsch,stale", "1,1,Fruit trees,Frutas,Obst,es de"]
    assert wordlab.load(tmp_path / "out.csv") == deck
    assert "English is the master of Spanish and German" in " ".join(inspect(tmp_path / "out.csv").account())


def test_a_changed_master_topic_is_stale_until_each_translation_is_retyped_or_confirmed(deck):
    deck = retyped(deck, 1, topic="Garden tools")
    assert (stale_rows(deck, "es"), stale_rows(deck, "de")) == ((1,), (1,))
    deck = retyped(deck.edition("es"), 1, topic="Herramientas de jardín")
    assert (stale_rows(deck, "es"), stale_rows(deck, "de")) == ((), (1,))
    assert "stale" not in confirming(deck, "de", [1]).stored().columns


def test_a_changed_translation_leaves_the_others_and_their_stamps_alone(deck):
    changed = retyped(deck.edition("es"), 0, topic="Frutas tropicales")
    assert "stale" not in changed.stored().columns
    assert changed.edition("de").version == deck.edition("de").version
    assert changed.version != deck.edition("es").version


def test_updating_from_a_sheet_notices_a_changed_master_and_keeps_other_languages(deck, read):
    sheet = "English,Español,Français\nFruit trees,Frutas,Fruits\nTools,Herramientas,Outils\n"
    updated = read(sheet, into=deck.edition("de"))
    assert updated.language == "de"
    assert ("Tools", "Herramientas", "Werkzeuge", "Outils") in linked(updated)
    assert (stale_rows(updated, "es"), stale_rows(updated, "fr")) == ((0,), ())


def test_updating_from_a_workbook_takes_every_editions_board(deck, tmp_path):
    edited = deck.edition("de").with_table(["A", "B"], "board").edition("en")
    edited.save(tmp_path / "book.xlsx")
    assert wordlab.load(tmp_path / "book.xlsx", into=deck.edition("es")) == edited.edition("es")


def test_dealing_and_choosing_topics_keep_the_links():
    babel = wordlab.load("babel")
    dealt = wordlab.deal(babel.with_table(topics(babel)[::-5]).edition("de"))
    assert len(linked(dealt)) == 24
    assert linked(dealt) <= linked(babel)
    assert "stale" not in dealt.stored().columns


def test_removing_editions_leaves_a_plain_deck(deck):
    alone = deck.edition("es").without_edition("en").without_edition("de")
    assert alone == deck.spec.deck(language="es", topics=["Frutas", "Herramientas", "Aves"])


def test_findings_name_what_is_stale_or_untranslated_and_their_fix_confirms(deck):
    deck = retyped(deck, 0, topic="Vegetables").edition("de")
    found = {finding.code: finding for finding in findings(deck, Profile(), 4)}
    assert found["untranslated"].place.rows == (2,)
    assert "empty-row" not in found
    assert stale_rows(found["stale-translation"].fixes[0].change(deck), "de") == ()


@pytest.mark.parametrize(
    "mistake, words",
    [
        (lambda deck: deck.edition("fr"), "there is none"),
        (lambda deck: deck.with_edition("Klingonese"), "not a language"),
        (lambda deck: deck.without_edition("en"), "open edition"),
        (lambda deck: wordlab.load("pantig").with_edition("en"), "no topics to translate"),
        (lambda deck: wordlab.editions([]), "list of decks"),
        (lambda deck: wordlab.editions([deck, wordlab.load("pantig")]), "one game"),
        (lambda deck: wordlab.editions([wordlab.load("pantig")]), "not a game of topics"),
    ],
)
def test_mistakes_are_explained(deck, mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake(deck)


def test_unlinked_decks_are_compared_place_by_place_and_unknown_ones_are_not_timed(deck):
    english = deck.spec.deck(language="en", topics=["Animals", "Fruits"])
    spanish = deck.spec.deck(language="es", topics=["Felinos", "Frutas"])
    finnish = deck.spec.deck(language="fi", topics=["Eläimet", "Hedelmät"])
    table = wordlab.editions([english, spanish, finnish], games=50).set_index("language")
    assert table.harder.to_dict() == {"en": [], "es": ["Felinos"], "fi": []}
    assert table.unknown.tolist() == [0, 0, 2]
    assert table.minutes.isna()["fi"]
    assert "Too few topics" in table.caveat["fi"]


def test_the_starter_is_known_and_playable_in_six_languages_and_each_board_keeps_its_letters():
    babel = wordlab.load("babel")
    table = wordlab.editions(babel, games=200)
    assert table.language.tolist() == ["en", "sv", "fil", "es", "de", "fr"]
    assert (table.topics == 120).all()
    assert not (table.unknown + table.doubtful + table.stale).any()
    assert ((table.low < table.minutes) & (table.minutes < table.high)).all()
    for edition, board in zip(every_edition(babel), table.board):
        assert "error" not in wordlab.check(edition).severity.tolist()
        assert sorted("/".join(board).split("/")) == sorted("/".join(spaces(edition)).split("/"))
        assert wordlab.coverage(edition.with_table(board, "board")).mean().min() > 0.035


def test_each_edition_prints_to_a_file_of_its_own():
    babel = wordlab.load("babel")
    decks = [babel, babel.edition("de"), wordlab.load("kids")]
    names = [printout(deck, parts="die").name for deck in decks]
    assert names == ["babel-en.pdf", "babel-de.pdf", "kids.pdf"]


def test_a_translation_does_not_print_the_description_of_the_master():
    kids = wordlab.load("kids").with_edition("de")
    german = kids.edition("de")
    assert hook_of(kids) == kids.about
    assert hook_of(german) == ""
    assert hook_of(german.with_look(hook="Schnell!")) == "Schnell!"
