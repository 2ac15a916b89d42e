from collections import defaultdict
from importlib.resources import files

import pytest

from wordlab.words.lexicon import lexicon
from wordlab.words.library import library, look_up, match, parse
from wordlab.words.wording import plural, wording

LANGUAGES = ("en", "sv", "fil", "es", "de", "fr")
FIELDS = ("topic", "also", "near", "in30", "tags", "answers", "rare")


def test_the_library_has_nearly_four_thousand_english_topics():
    assert len(library("en")) >= 3900


@pytest.mark.parametrize(("language", "least"), [("es", 400), ("de", 400), ("fr", 400), ("sv", 300), ("fil", 300)])
def test_other_languages_have_hundreds(language, least):
    assert len(library(language)) >= least


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_list_is_long_enough_or_closed(language):
    least = 25 if language == "en" else 12
    assert [e.topic for e in library(language) if len(e.answers) < least and "closed" not in e.tags] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_yields_and_tags_are_sound(language):
    for entry in library(language):
        assert 1 < entry.in30 <= min(20, len(entry.answers)), entry.topic
        assert entry.tags <= {"party", "kids", "adult", "closed"}, entry.topic
        assert not {"kids", "adult"} <= entry.tags, entry.topic


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_wording_belongs_to_two_topics(language):
    owners = defaultdict(set)
    for index, entry in enumerate(library(language)):
        for text in entry.wordings:
            owners[wording(text, language)].add(index)
            assert match(text, language).entry is entry, text
    assert [key for key, topics in owners.items() if len(topics) > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_files_say_that_they_are_model_labelled_and_hold_only_known_lines(language):
    for path in (files("wordlab.words") / "data" / "topics" / language).iterdir():
        text = path.read_text(encoding="utf-8")
        assert text.startswith("# Model-labelled"), path.name
        lines = [line for line in text.splitlines() if line and not line.startswith("#")]
        assert [line for line in lines if line.split(":")[0] not in FIELDS] == []
        assert len(parse(text)) == sum(line.startswith("topic:") for line in lines), path.name


def test_an_entry_is_read_from_plain_text():
    (entry,) = parse("# Note\n\ntopic: Jams\nalso: Preserves; Jellies\nin30: 4.5\nanswers: plum, fig, plum\n", "food")
    assert (entry.also, entry.in30, entry.answers, entry.rare) == (("Preserves", "Jellies"), 4.5, ("plum", "fig"), ())


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("A fruit", "Fruits"),
        ("types of fruit", "Fruits"),
        ("  FRUITS! ", "Fruits"),
        ("colors", "Colours"),
        ("Jewelry", "Jewellery"),
        ("A type of vehicle", "Vehicles"),
        ("A kind of cheese", "Cheeses"),
        ("An article of jewellery", "Jewellery"),
        ("A part of a bicycle", "Parts of a bicycle"),
        ("Tree parts", "Parts of a tree"),
        ("A knife", "Knives"),
        ("A girl’s name", "Girls' names"),
        ("Name a vegetable", "Vegetables"),
        ("Items you might find in the attic", "Things in an attic"),
        ("Garage stuff", "Things in a garage"),
        ("Something round", "Things that are round"),
        ("Gray things", "Things that are grey"),
        ("Things that have wheels", "Things with wheels"),
        ("Spinning things", "Things that spin"),
        ("Countries of Europe", "European countries"),
        ("4-legged animals", "Four-legged animals"),
        ("Movies", "Film titles"),
        ("Types of movie", "Film genres"),
        ("Birds of prey", "Birds of prey"),
    ],
)
def test_wording_does_not_matter(typed, topic):
    assert look_up(typed).topic == topic


@pytest.mark.parametrize("typed", ["Birds of paradise", "Fruit bats", "Tree fruits", "Things that are frozen", ""])
def test_another_topic_is_not_found(typed):
    assert look_up(typed) is None


def test_other_languages_have_their_own_lead_ins():
    assert look_up("Olika frukter", "sv").topic == "Frukter"
    assert look_up("prutas", "fil").topic == "Mga prutas"


@pytest.mark.parametrize(("one", "other"), [("Cities", "city"), ("Boxes", "box"), ("Wolves", "wolf"), ("Pies", "pie")])
def test_a_plural_is_worded_as_its_singular(one, other):
    assert wording(one) == wording(other)
    assert wording(one) in lexicon()


@pytest.mark.parametrize(
    ("one", "other"),
    [("Words ending in A", "Words ending in"), ("News", "New"), ("Things in a box", "Things on a box"), ("4", "For")],
)
def test_different_topics_keep_different_wordings(one, other):
    assert wording(one) != wording(other)


@pytest.mark.parametrize(
    ("one", "several"), [("city", "cities"), ("box", "boxes"), ("child", "children"), ("qzx", "qzx")]
)
def test_a_noun_has_its_plural_if_one_is_in_use(one, several):
    assert plural(one) == several
