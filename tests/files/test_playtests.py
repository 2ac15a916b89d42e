"""The playtest file, and rounds as a sheet."""

import re
from pathlib import Path

import pytest

from wordlab import DeckError, Profile
from wordlab.core.rounds import Round, Said
from wordlab.files import frame_to_csv
from wordlab.files.playtest_sheets import read_rounds, rounds_frame
from wordlab.files.playtests import PlaytestFile, Playtests
from wordlab.games.topics import KIND

SAMPLE = (Path(__file__).parent / "playtests-format-1.json").read_text("utf-8")
SAID = (Said("äpple", 2.5), Said("bil", None, False))
ROUND = Round("Frukter", 15, ("A", "B", "X/Y", "Ä"), ("B", "Ä"), SAID, True, "5c1f09aa")
GROUP = Profile(pace=0.8, hunting=2.5)
DECK = KIND.deck("Test", "en", topics=["Fruits", "Animals"])
PLAYED = [("Fruits", ["apple", "pear"]), ("Fruits", ["fig", "kiwi"]), ("Animals", ["dog", "cat", "yak"])]


@pytest.fixture
def file(tmp_path):
    return PlaytestFile(tmp_path / "my.deck.toml")


def rounds_in(text, **options):
    return read_rounds(text, DECK, **options).rounds


def test_the_first_format_is_read_and_is_what_is_written_beside_the_deck(file):
    file.keep([ROUND])
    file.keep_profile(GROUP)
    assert file.path.name == "my.deck.playtests.json" and file.path.read_text("utf-8") == SAMPLE
    assert file.read() == Playtests((ROUND,), GROUP)


def test_two_labs_keep_each_others_rounds_and_a_changed_verdict_is_not_a_new_round(file, tmp_path):
    other, judged = ROUND._replace(id="other"), ROUND._replace(said=SAID[:1])
    file.keep([ROUND])
    PlaytestFile(tmp_path / "my.deck.toml").keep([other])
    file.keep([judged])
    assert file.read().rounds == (judged, other)
    file.drop(["other"])
    assert file.read().rounds == (judged,)


def test_a_line_copied_in_an_editor_is_another_round(file):
    line = SAMPLE.splitlines()[3]
    file.path.write_bytes(SAMPLE.replace(line, f"{line},\n{line}").replace("\n", "\r\n").encode("utf-8-sig"))
    file.keep([ROUND._replace(id="third")])
    assert len(file.read().rounds) == 3


@pytest.mark.parametrize(
    ("damaged", "message"),
    [
        (SAMPLE[:250], "line 4: the file is damaged"),
        ("", "line 1"),
        ("[]", "format"),
        (SAMPLE.replace('"format": 1', '"format": 2'), "Upgrade wordlab"),
        (SAMPLE.replace('"seconds": 15', '"seconds": "long"'), 'round 1: "seconds" cannot be "long"'),
        (SAMPLE.replace('"seconds": 15', '"seconds": NaN'), "round 1: a round cannot last"),
        (SAMPLE.replace('"typed"', '"typo"'), 'Did you mean "typed"'),
        (SAMPLE.replace('"B Ä"', '"Q"'), '"Q" is needed, but not on the board'),
        (SAMPLE.replace('"word": "bil", ', ""), "round 1, word 2"),
        (SAMPLE.replace("0.8", "-1"), "profile: pace cannot be -1"),
    ],
)
def test_a_damaged_file_is_named_never_written_over_and_can_be_set_aside(file, damaged, message):
    file.path.write_text(damaged, "utf-8")
    for change in (lambda: file.keep([ROUND]), lambda: file.drop(["x"]), lambda: file.keep_profile(GROUP)):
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


def test_exported_rounds_read_back_as_they_were():
    first, second, third = rounds_in("Fruits\t=fig (3.5)\tdate\nFruits\tlime\tkiwi\nAnimals\tyak\tox")
    rounds = [first._replace(needed=("D", "X/Y"), typed=True), second._replace(said=(), seconds=15), third]
    assert [r[:-1] for r in rounds_in(frame_to_csv(rounds_frame(rounds)))] == [r[:-1] for r in rounds]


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
