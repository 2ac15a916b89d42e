"""The playtest file, and rounds as a sheet."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import wordlab
from wordlab import DeckError, Profile
from wordlab.core.playtests.round_tables import rounds_in as rounds_of_table
from wordlab.core.playtests.round_tables import table_of
from wordlab.core.playtests.rounds import Playtests, Rating, Round, Said, TimedGame
from wordlab.core.saving.sheets import frame_to_csv
from wordlab.core.wording.catalogues import languages_of
from wordlab.files.options import Options
from wordlab.files.playtests import PlaytestFile
from wordlab.files.playtests.importing import understand_playtests
from wordlab.files.playtests.setting import setting_of
from wordlab.games.topics import KIND
from wordlab.games.topics.printing.prose import record
from wordlab.printing.art import art_of

SAMPLE = (Path(__file__).parent / "playtests-format-1.json").read_text("utf-8")
SECOND_SAMPLE = Path(__file__).parent / "playtests-format-2.json"
SAID = (Said("äpple", 2.5), Said("bil", None, False))
ROUND = Round("Frukter", 15, ("A", "B", "X/Y", "Ä"), ("B", "Ä"), SAID, True, "5c1f09aa")
GROUP = Profile(pace=0.8, hunting=2.5)
DECK = KIND.deck("Test", "en", topics=["Fruits", "Animals"])
PLAYED = [("Fruits", ["apple", "pear"]), ("Fruits", ["fig", "kiwi"]), ("Animals", ["dog", "cat", "yak"])]
EVERYTHING = Playtests(
    (ROUND, Round("Djur", 10, ("A", "B"), ("B",), (Said("björn", 4, True, True),), True, "b7", "3FA2C", cued=True)),
    GROUP,
    (Rating("Frukter", 4, "5c1f09aa"),),
    (TimedGame(31.5, 3, "g1", "3FA2C"),),
)


@pytest.fixture
def file(tmp_path):
    return PlaytestFile(tmp_path / "my.deck.toml")


def read(text, **options):
    found = understand_playtests(text, "rounds.txt", setting_of(DECK, **options), Options())
    if found.error:
        raise found.error
    return found.playtests


def rounds_in(text, **options):
    return read(text, **options).rounds


def only(*rounds):
    return Playtests(rounds)


def test_the_first_format_opens_whole_and_loses_nothing_when_it_gains_a_rating(file):
    file.path.write_text(SAMPLE, "utf-8")
    assert file.read() == Playtests((ROUND,), GROUP)
    file.keep(Playtests(ratings=EVERYTHING.ratings))
    assert file.read() == Playtests((ROUND,), GROUP, EVERYTHING.ratings)


def test_the_second_format_is_read_and_is_what_is_written_beside_the_deck(file):
    file.keep(EVERYTHING)
    file.keep_profile(GROUP)
    assert file.path.name == "my.deck.playtests.json"
    assert file.path.read_text("utf-8") == SECOND_SAMPLE.read_text("utf-8")
    assert file.read() == EVERYTHING


def test_a_changed_verdict_is_not_a_new_round(file):
    other, judged = ROUND._replace(id="other"), ROUND._replace(said=SAID[:1])
    file.keep(only(ROUND, other))
    file.keep(only(judged))
    assert file.read().rounds == (judged, other)


def test_a_rating_goes_with_its_round_and_the_group_with_the_last(file):
    file.keep(EVERYTHING)
    file.keep_profile(GROUP)
    file.drop([ROUND.id])
    assert not file.read().ratings and file.read().profile == GROUP
    file.drop(["b7"])
    assert file.read() == Playtests(games=EVERYTHING.games)


def test_two_processes_that_keep_rounds_at_once_lose_none(file, tmp_path):
    script = """if True:
        import sys
        from wordlab.core.playtests.rounds import Playtests, Round
        from wordlab.files.playtests import PlaytestFile
        print(flush=True)
        input()
        for n in range(100):
            PlaytestFile(sys.argv[1]).keep(Playtests((Round("A", 30, (), (), (), id=f"{sys.argv[2]}{n}"),)))
    """
    command = [sys.executable, "-c", script, str(tmp_path / "my.deck.toml")]
    labs = [subprocess.Popen([*command, name], stdin=subprocess.PIPE, stdout=subprocess.PIPE) for name in "ab"]
    for lab in labs:
        lab.stdout.readline()
    for lab in labs:
        lab.stdin.write(b"\n")
        lab.stdin.flush()
    for lab in labs:
        lab.communicate()
    assert len(file.read().rounds) == 200


def test_a_line_copied_in_an_editor_is_another_round(file):
    line = SAMPLE.splitlines()[3]
    file.path.write_bytes(SAMPLE.replace(line, f"{line},\n{line}").replace("\n", "\r\n").encode("utf-8-sig"))
    file.keep(only(ROUND._replace(id="third")))
    assert len(file.read().rounds) == 3


def test_a_deck_file_gives_the_playtests_beside_it(file, tmp_path):
    DECK.save(tmp_path / "my.deck.toml")
    assert wordlab.playtests(tmp_path / "my.deck.toml").empty
    file.keep(EVERYTHING)
    assert list(wordlab.playtests(tmp_path / "my.deck.toml").word) == ["äpple", "bil", "björn"]
    assert list(wordlab.playtests([file.path, SECOND_SAMPLE], table="games").minutes) == [31.5]
    with pytest.raises(DeckError, match="no such file"):
        wordlab.playtests("from.csv")


@pytest.mark.parametrize(
    ("damaged", "message"),
    [
        (SAMPLE[:250], "line 4: the file is damaged"),
        ("", "line 1"),
        ("[]", "format"),
        (SAMPLE.replace('"format": 1', '"format": 3'), "Upgrade wordlab"),
        (SAMPLE.replace('"seconds": 15', '"seconds": "long"'), 'round 1: "seconds" cannot be "long"'),
        (SAMPLE.replace('"seconds": 15', '"seconds": NaN'), "round 1: a round cannot last"),
        (SAMPLE.replace('"typed"', '"typo"'), 'Did you mean "typed"'),
        (SAMPLE.replace('"B Ä"', '"Q"'), '"Q" is needed, but not on the board'),
        (SAMPLE.replace('"word": "bil", ', ""), "round 1, word 2"),
        ('{"format": 2, "rounds": [], "ratings": [{"topic": "A", "fun": 9}]}', "rating 1: fun cannot be 9"),
        ('{"format": 2, "rounds": [], "games": [{"minutes": 0, "players": 2}]}', "game 1: a game cannot last"),
        (SAMPLE.replace("0.8", "-1"), "profile: pace cannot be -1"),
    ],
)
def test_a_damaged_file_is_named_never_written_over_and_can_be_set_aside(file, damaged, message):
    file.path.write_text(damaged, "utf-8")
    for change in (lambda: file.keep(only(ROUND)), lambda: file.drop(["x"]), lambda: file.keep_profile(GROUP)):
        with pytest.raises(DeckError, match=f"^my.deck.playtests.json.*{re.escape(message)}"):
            change()
    assert file.set_aside().read_text("utf-8") == damaged and file.read() == Playtests()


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
    assert [(r.topic, r.words()) for r in rounds] == PLAYED and {r.seconds for r in rounds} == {30}
    assert [r.id for r in rounds] == [r.id for r in rounds_in("\n".join(f"{t}\t{','.join(w)}" for t, w in PLAYED))]


@pytest.mark.parametrize(
    "sheet",
    [
        "topic;seconds;word;time (s);verdict\nFruits;15;fig;2,5;Yes\nFruits;15;leek;0:07;✗",
        "topic,seconds,word 1,time 1,ok 1,word 2,time 2,ok 2\nFruits,15,fig,2.5,1,leek,7,0",
    ],
)
def test_times_and_verdicts_are_read(sheet):
    (only,) = rounds_in(sheet)
    assert only.seconds == 15 and only.said == (Said("fig", 2.5), Said("leek", 7, False))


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
    assert found.rounds[0].words() == ["fig", "tomato"] and found.rounds[0].disputes() == ["tomato", "leek"]
    assert found.ratings[0].fun == 4


@pytest.mark.parametrize("language", languages_of(DECK))
def test_a_recording_sheet_of_single_answers_gives_their_letters(language):
    deck = wordlab.load("one-letter").with_look(language=language)
    headings = [heading for heading, _ in art_of(deck).record(deck)]
    (played,) = read("\t".join(headings) + "\nFruits\tA\t10\tapple\t4").rounds
    assert played.cued and played.words() == ["apple"]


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
