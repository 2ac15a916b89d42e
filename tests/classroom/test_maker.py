import re

import pytest

import wordlab
from wordlab.classroom.maker.class_game import AGES, Order, share_in_slot
from wordlab.classroom.maker.guessing import looks_like_topics
from wordlab.classroom.maker.topic_game import topic_game
from wordlab.classroom.maker.word_game import word_game

TOPICS = "Animals, Fruits, Colours, Jobs, Countries, Toys, Sports, Vegetables, Clothes, Birds, Drinks, Vehicles"
WORDS = """bahay bata guro lapis papel aklat mesa silya pinto araw buwan ulan dagat ilog puno dahon gulay kanin isda
manok baboy baka aso pusa ibon daga nanay tatay kuya ate lolo lola mata kamay paa ulo pula puti isa lima walo laro"""


@pytest.mark.parametrize(("age", "teams", "minutes"), [("5 to 7", 4, 15), ("8 to 11", 2, 10), ("12 and up", 8, 15)])
def test_a_topic_game_fits_its_slot_on_games_that_the_maker_never_saw(age, teams, minutes):
    game = topic_game(Order(TOPICS, AGES[age], teams, "en", minutes))
    lengths = wordlab.simulate(game.deck, 2000, [AGES[age]] * teams, seed=77).games.minutes
    assert (lengths <= minutes).mean() > 0.85
    assert lengths.mean() > minutes * 0.4
    assert share_in_slot(game.run, minutes) >= 0.9
    wins = game.run.wins().value
    assert wins.max() - wins.min() < 0.06
    assert game.advice == []
    assert "error" not in set(wordlab.check(game.deck, AGES[age], teams).severity)


def test_too_few_topics_get_advice_and_the_additions_answer_it():
    text = "1. Farm animals\n- Rocks: granite, chalk, slate"
    game = topic_game(Order(text, AGES["8 to 11"], 4, "en", 15))
    assert list(wordlab.answers("Rocks", deck=game.deck).word) == ["granite", "chalk", "slate"]
    assert "Add 10 more" in game.advice[0]
    assert topic_game(Order("\n".join([text, *game.additions]), AGES["8 to 11"], 4, "en", 15)).advice == []


def test_topics_with_no_known_answers_give_no_game_and_say_why():
    game = topic_game(Order("Zzqx\nQqzx", AGES["8 to 11"], 4, "en", 15))
    assert game.run is None
    assert "knows no answers for Zzqx, Qqzx" in game.advice[0]


def test_a_word_game_fits_its_slot_and_makes_most_of_the_words():
    game = word_game(Order(WORDS, AGES["8 to 11"], 4, "fil", 15))
    run = wordlab.simulate(game.deck, 100, ["child"] * 4, seed=77)
    assert (run.games.minutes <= 15).mean() > 0.8
    assert run.games.minutes.mean() > 10
    assert share_in_slot(game.run, 15) >= 0.9
    assert len({word for words in run.games.played for word in words} & set(WORDS.split())) > 25


@pytest.mark.parametrize(("teams", "minutes"), [(2, 10), (8, 10), (4, 30)])
def test_a_word_game_fits_other_slots_and_tables(teams, minutes):
    game = word_game(Order(WORDS, AGES["8 to 11"], teams, "fil", minutes))
    lengths = wordlab.simulate(game.deck, 100, ["child"] * teams, seed=77).games.minutes
    assert (lengths <= minutes).mean() > 0.8
    assert lengths.mean() > minutes * 0.7


def test_a_list_too_long_for_the_slot_is_told_what_would_hold_it():
    text = " ".join(sorted(wordlab.lexicon("fil").known("child"))[::12])
    facts = " ".join(word_game(Order(text, AGES["8 to 11"], 4, "fil", 10)).facts)
    slot = int(re.search(r"allow (\d+) minutes", facts)[1])
    assert "for want of cards" in facts
    assert "for want of cards" not in " ".join(word_game(Order(text, AGES["8 to 11"], 4, "fil", slot + 1)).facts)


def test_words_that_cannot_make_a_good_game_get_words_to_add():
    game = word_game(Order("cat dog sun rabbit", AGES["8 to 11"], 2, "en", 10))
    assert "they have one syllable: c-at, d-og, s-un" in " ".join(game.facts)
    assert game.advice
    assert all(len(wordlab.syllabify(word, "en")) == 2 for word in game.additions)
    assert len(game.additions) > 5


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        (TOPICS, True),
        (WORDS, False),
        ("cats\ndogs\nbirds\ntrees\nbooks\nhouses\nchairs\napples", False),
        ("apple\nriver\nhappy", False),
        ("Fruit\nSport\nFurniture\nWeather", True),
        ("boxes\nbabies\nwishes\nfoxes\ncities\nleaves\nbuses\nknives", False),
    ],
)
def test_a_list_shows_whether_it_holds_topics(text, topics):
    assert looks_like_topics(text) == topics


def test_answers_in_another_alphabet_give_no_game_and_say_why():
    game = topic_game(Order("Zzqx: собака, кошка, дом", AGES["8 to 11"], 4, "en", 15))
    assert game.run is None
    assert "Check the language" in game.advice[-1]


@pytest.mark.parametrize("card", ["{}\t{}", "{}: {}", "{} - {}", "{} ({})"])
def test_flash_cards_are_words_and_their_meanings_are_no_answers(card):
    meanings = {"butterfly": "an insect with wings", "elephant": "a big, grey animal", "rabbit": "it hops"}
    assert not looks_like_topics("\n".join(card.format(*pair) for pair in meanings.items()))


@pytest.mark.parametrize(
    "text",
    ["Polygons: square, kite\nGases: neon, argon", "Fruits: fig\nColours: red", "Animals - farm\nAnimals (wild)"],
)
def test_topics_may_have_answers_or_a_remark_beside_them(text):
    assert looks_like_topics(text)
