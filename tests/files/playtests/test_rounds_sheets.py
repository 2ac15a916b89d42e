"""Rounds as a sheet: a row for each word, a row for each round, or a column for each round."""

import re

import pytest

import wordlab
from wordlab import DeckError
from wordlab.core.playtests.round_tables import rounds_in as rounds_of_table
from wordlab.core.playtests.round_tables import table_of
from wordlab.core.playtests.rounds import Playtests, Rating, Said
from wordlab.core.saving.sheets import frame_to_csv
from wordlab.core.wording.catalogues import languages_of
from wordlab.files.options import Options
from wordlab.files.playtests.importing import understand_playtests
from wordlab.files.playtests.setting import setting_of
from wordlab.games.topics import KIND
from wordlab.games.topics.printing.prose import record
from wordlab.printing.art import art_of

DECK = KIND.deck("Test", "en", topics=["Fruits", "Animals"])
PLAYED = [("Fruits", ["apple", "pear"]), ("Fruits", ["fig", "kiwi"]), ("Animals", ["dog", "cat", "yak"])]


def read(text, **options):
    found = understand_playtests(text, "rounds.txt", setting_of(DECK, **options), Options())
    if found.error:
        raise found.error
    return found.playtests


def rounds_in(text, **options):
    return read(text, **options).rounds


@pytest.mark.parametrize(
    "sheet",
    [
        "round,topic,word\n1,Fruits,apple\n1,Fruits,pear\n2,Fruits,fig\n2,Fruits,kiwi\n3,Animals,dog\n,,cat\n,,yak",
        "Friday\n\nPlayer;Category;Answer\nAl;fruit;apple\nBo;fruit;fig\nAl;fruit;pear\nBo;fruit;kiwi\n"
        "Al;ANIMALS;dog\nAl;ANIMALS;cat\nAl;ANIMALS;yak\nTotal;;7",
        "topic,word,seconds\nFruits,apple,2\nFruits,pear,9\nFruits,fig,3\nFruits,kiwi,4\nAnimals,dog,1\n,cat,2\n,yak,5",
        "Topic\tWord 1\tWord 2\tWord 3\nFruits\tapple\tpear\nFruits\tfig\tkiwi\nAnimals\tdog\tcat\tyak",
        'topic,time,words\nFruits,30,"apple, pear"\nFruits,30,"fig; kiwi"\nAnimals,0:30,"dog, cat, yak"',
        "topic,words\nFruits,apple,pear\nFruits,fig,kiwi\nAnimals,dog,cat,yak",
        "Fruits, 30, apple, pear\nFruits, 30 s, fig, kiwi\nAnimals, 30, dog, cat, yak",
        "Fruits: apple, pear\nFruits: fig, kiwi\nAnimals: dog, cat, yak",
        "Fruits\tFruits\tAnimals\napple\tfig\tdog\npear\tkiwi\tcat\n\t\tyak",
    ],
)
def test_long_and_wide_sheets_read_alike_and_keep_no_name(sheet):
    rounds = rounds_in(sheet)
    assert [(one.topic, one.words()) for one in rounds] == PLAYED
    assert {one.seconds for one in rounds} == {30}
    assert [one.id for one in rounds] == [
        one.id for one in rounds_in("\n".join(f"{t}\t{','.join(w)}" for t, w in PLAYED))
    ]


@pytest.mark.parametrize(
    "sheet",
    [
        "topic;seconds;word;time (s);verdict\nFruits;15;fig;2,5;Yes\nFruits;15;leek;0:07;✗",
        "topic,seconds,word 1,time 1,ok 1,word 2,time 2,ok 2\nFruits,15,fig,2.5,1,leek,7,0",
    ],
)
def test_times_and_verdicts_are_read(sheet):
    (only,) = rounds_in(sheet)
    assert only.seconds == 15
    assert only.said == (Said("fig", 2.5), Said("leek", 7, False))


def test_what_the_sheet_does_not_say_is_given():
    (only,) = rounds_in("Fruits\tfig (3.5)\tdate @8", seconds=60, typed=True)
    assert (only.seconds, only.typed, only.said) == (60, True, (Said("fig", 3.5), Said("date", 8)))


def test_a_lone_row_is_a_round_even_if_its_words_could_be_topics():
    assert wordlab.playtests("Pets\tcat\thamster").word.tolist() == ["cat", "hamster"]


def test_exported_rounds_read_back_as_they_were():
    first, second, third = rounds_in("Fruits\t=fig (3.5)\tdate\nFruits\tlime\tkiwi\nAnimals\tyak\tox")
    rounds = [first._replace(needed=("D", "X/Y"), typed=True), second._replace(said=(), seconds=15), third]
    rounds[2] = third._replace(said=(Said("yak", 3, True, True),), needed=("X/Y",), cued=True)
    words = table_of(Playtests(tuple(rounds), ratings=(Rating("Fruits", 2, first.id),)))
    again = read(frame_to_csv(words))
    for same in (again.rounds, rounds_of_table(words, DECK)):
        assert [played._replace(id="") for played in same] == [played._replace(id="") for played in rounds]
    assert again.ratings == (Rating("Fruits", 2, again.rounds[0].id),)


@pytest.mark.parametrize("language", languages_of(DECK))
def test_a_recording_sheet_gives_fun_and_disputed_words(language):
    headings = [heading for heading, _ in record(DECK.with_look(language=language))]
    found = read("\t".join(headings) + "\nFruits\t30\tfig, tomato\ttomato, leek\t4")
    assert found.rounds[0].words() == ["fig", "tomato"]
    assert found.rounds[0].disputes() == ["tomato", "leek"]
    assert found.ratings[0].fun == 4


@pytest.mark.parametrize("language", languages_of(DECK))
def test_a_recording_sheet_of_single_answers_gives_their_letters(language):
    deck = wordlab.load("one-letter").with_look(language=language)
    headings = [heading for heading, _ in art_of(deck).record(deck)]
    (played,) = read("\t".join(headings) + "\nFruits\tA\t10\tapple\t4").rounds
    assert played.cued
    assert played.words() == ["apple"]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("topic,word,time\nFruits,fig,soon", 'row 2, column "time": "soon" is not a time'),
        ("topic,word,valid\nFruits,fig,maybe", '"maybe" is neither yes nor no'),
        ("topic,word\nFruits,fig\nFruits,date\nFruits,fig", 'row 4: "fig" comes twice'),
        ("topic,word,time\nFruits,fig,4\nFruits,date,58", "a word comes at 58 s in a round of 30 s"),
        ("topic,word\n,fig", "row 2: there is no topic"),
        ("topic,word\n", "there are no words"),
        ("apple\npear", "no row has both a topic and a word"),
        ("Ann,Fruits,fig\nBo,Fruits,date\nCy,Fruits,lime", "Head the columns"),
    ],
)
def test_a_sheet_that_cannot_be_trusted_is_refused_with_its_place(sheet, message):
    with pytest.raises(DeckError, match=re.escape(message)):
        rounds_in(sheet)


def words_by_round(source, **options):
    table = wordlab.playtests(source, deck=DECK, **options)
    return [(topic, list(words)) for (_, topic), words in table.groupby(["round", "topic"]).word]


def test_a_sheet_in_doubt_names_the_option_that_settles_it():
    sheet = "Ann, Fruits, apple, cat\nBo, Animals, ox, yak\nCy, Fruits, fig, lime"
    with pytest.raises(DeckError, match=re.escape('columns={"B": "topic"}')):
        wordlab.playtests(sheet)
    assert words_by_round(sheet, columns={"B": "topic"})[:2] == [
        ("Fruits", ["apple", "cat"]),
        ("Animals", ["ox", "yak"]),
    ]


def test_topics_that_wordlab_does_not_know_may_be_said_to_run_across():
    sheet = "Zork\tBlip\nant\tbee\ncod\tdab"
    assert words_by_round(sheet, topics="across") == [("Zork", ["ant", "cod"]), ("Blip", ["bee", "dab"])]


def test_a_word_that_is_left_out_still_starts_its_round():
    sheet = "topic,word\nFruits,fig\nAnimals,oops\n,yak"
    assert words_by_round(sheet, leave_out=[3]) == [("Fruits", ["fig"]), ("Animals", ["yak"])]


def test_a_formula_with_no_value_is_a_fault_only_in_a_row_that_is_read(write, workbook):
    path = write(workbook(Old=[["Notes"]], May=[["topic", "word"], ["Fruits", "fig"], ["Fruits", "=B9"]]), "a.xlsx")
    with pytest.raises(DeckError, match='row 3, column "word": this formula has no stored value'):
        wordlab.playtests(path, sheet="May")
    assert words_by_round(path, sheet="May", leave_out=[3]) == [("Fruits", ["fig"])]


def test_a_topic_is_one_topic_however_it_is_typed():
    words = wordlab.playtests("round,topic,word\n1,Fruits,fig\n１,FRUITS.,kiwi\n1,Ｆｒｕｉｔｓ,lime")
    assert words[["round", "topic"]].drop_duplicates().values.tolist() == [[1, "Fruits"]]
