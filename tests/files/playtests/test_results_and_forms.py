"""What playtesters send back: results as files or pasted text, and a form's export."""

import json
import textwrap
import zlib
from base64 import b32encode

import pandas as pd
import pytest

import wordlab
from wordlab import DeckError
from wordlab.files.options import Options
from wordlab.files.playtests.importing import understand_playtests
from wordlab.files.playtests.results import as_text
from wordlab.files.playtests.setting import setting_of
from wordlab.games.topics import KIND

DECK = KIND.deck("Test", "en", topics=["Fruits", "Animals", "Boys' names", "Things in Gran's shed"])
WORDS = [{"word": "äpple *tart*", "at": 2.5}, {"word": "“tomato”", "at": 9, "accepted": False}]


def result(id="a", **more):
    return {
        "wordlab": "result",
        "format": 2,
        "version": DECK.version,
        "board": "A B T",
        "rounds": [{"id": f"{id}1", "topic": "Fruits", "seconds": 30, "typed": True, "said": WORDS}],
        "ratings": [{"id": f"{id}1", "topic": "Fruits", "fun": 2}],
        "games": [{"id": f"{id}2", "minutes": 31.5, "players": 3}],
    } | more


def read(content):
    return understand_playtests(content, "chat.txt", setting_of(DECK), Options())


TEXT = as_text(result())
GROUPS = TEXT.split()
CHATS = {
    "as it is": TEXT,
    "among chatter": f"[10:02] Ana: that was “fun”, wordlab 1 - me 0!\n[10:03] Ana: {TEXT} 🎉 see you\nBo: THE END",
    "wrapped anywhere": "\r\n".join(TEXT[start : start + 5] for start in range(0, len(TEXT), 5)),
    "quoted in a reply": textwrap.indent(textwrap.fill(TEXT, 30), "> > "),
    "as two messages": f"{' '.join(GROUPS[:4])}\n[10:03] ANA MARIA: (rest)\n{' '.join(GROUPS[4:])}",
    "with invisible breaks": "\u200b".join(TEXT),
    "in lower case": TEXT.lower(),
    "as a file": json.dumps(result(), indent=1).encode("utf-8-sig"),
}


@pytest.mark.parametrize("chat", CHATS)
def test_a_result_survives_a_chat(chat):
    found = read(CHATS[chat])
    (played,) = found.playtests.rounds
    assert not found.error
    assert (played.words(), played.disputes(), played.version) == (["äpple *tart*"], ["“tomato”"], DECK.version)
    assert found.playtests.ratings[0].fun == 2
    assert found.playtests.games[0] == (31.5, 3, "a2", DECK.version)


def test_the_file_survives_a_chat_that_wraps_it_and_curls_its_quotes():
    plain = result(rounds=[{"id": "a1", "topic": "Fruits", "seconds": 30, "said": [{"word": "star fruit"}]}])
    curled = json.dumps(plain).replace('{"', "{“").replace(' "', " “").replace('"', "”")
    assert read(f"here!\n{textwrap.fill(curled, 22)}\nbye").playtests == read(json.dumps(plain)).playtests


def test_each_result_counts_once_however_it_comes():
    sources = [f"{TEXT} and {as_text(result('b'))} {TEXT}", json.dumps(result()), TEXT]
    assert wordlab.playtests(sources)["round"].nunique() == 2
    assert len(wordlab.playtests(sources, table="ratings")) == 2
    assert len(wordlab.playtests(sources, table="games")) == 2


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (" ".join(GROUPS[:5]), "cut short"),
        (" ".join(GROUPS[:3] + GROUPS[4:]), "cut short"),
        (f"WORDLAB1 {b32encode(zlib.compress(b' ' * 10**7)).decode()} END0", "cut short"),
        (as_text(result(format=3)), "Upgrade wordlab"),
        (as_text(result(name="Ana")), '"name" is not known here'),
        (as_text(result(games=[{"minutes": 5, "players": 2}])), "has no id"),
        (as_text(result(version="00000", rounds=[result()["rounds"][0] | {"topic": "Cars"}])), "another deck"),
    ],
    ids=range(7),
)
def test_a_bad_result_is_named_and_the_others_are_read(bad, message):
    found = read(f"{bad}\n{as_text(result('b'))}")
    (fault,) = found.error.faults
    assert message in fault
    assert [played.id for played in found.playtests.rounds] == ["b1"]


def test_a_result_from_before_an_edit_is_read_with_a_word():
    found = read(as_text(result(version="00000")))
    assert found.playtests.rounds
    assert "version 00000" in found.notes[0]


FORMS = [
    'Timestamp,Your name,Fruits,Boys\' names\n5/4/2026 10:15:02,Ana Smith,"fig, star fruit","Al, Bo"\n'
    '5/4/2026 10:16:40,Cy,"kiwi, lime",',
    "ID;Start time;Completion time;Email;Name;1. Name as many fruits as you can;Points - fruits;Boys' names?\n"
    '1;04.05.2026 10:15;04.05.2026 10:17;ana@example.org;Ana;"1. fig\n2. star fruit";0;Al, and Bo.\n'
    "2;04.05.2026 10:16;04.05.2026 10:19;anonymous;;kiwi lime;0;",
    "Tidstämpel\tWhat do we call you?\tFruits\tBoys' names\tAny comments?\n"
    "2026-05-04 10.15.02\tAna\tfig; star fruit\tAl; Bo\tgreat, thanks\n2026-05-04 10.16.40\tCy\tkiwi; lime\t\t",
    "Timestamp,Name as many as you can: Fruits,List as many as possible in time – Boys' names\n"
    '5/4/2026 10:15:02,fig / star fruit,"Al, Bo"\n5/4/2026 10:16:40,kiwi / lime,',
    'Fruits,Boys\' names\n"fig, star fruit","Al, Bo"\n"kiwi, lime",',
]


@pytest.mark.parametrize("deck", [None, DECK])
@pytest.mark.parametrize("form", FORMS, ids=range(len(FORMS)))
def test_a_form_reads_as_it_comes_and_keeps_no_name(form, deck, tmp_path):
    (tmp_path / "form.csv").write_text(form, "utf-8")
    words = wordlab.playtests(tmp_path / "form.csv", seconds=45, deck=deck)
    rounds = words.groupby(["round", "topic"]).word.agg(list).droplevel("round")
    expected = [("Fruits", ["fig", "star fruit"]), ("Boys' names", ["Al", "Bo"]), ("Fruits", ["kiwi", "lime"])]
    assert list(rounds.items()) == expected
    assert set(words.seconds) == {45}
    assert words.typed.all()


def test_a_form_in_a_workbook_gives_unknown_topics_their_own_seconds_and_their_fun(tmp_path):
    answers = {
        "Timestamp": pd.to_datetime(["2026-05-04 10:15", "2026-05-04 10:16"]),
        "Things in Gran's shed (20 seconds)": ["rake, hoe", "rake, hoe"],
        "How much fun was that?": [5, 4],
        "Fruits": ["fig", ""],
        "Rate Fruits": [1, 2],
    }
    pd.DataFrame(answers).to_excel(tmp_path / "form.xlsx", index=False)
    words = wordlab.playtests([tmp_path / "form.xlsx"] * 2).drop_duplicates("round")
    shed = "Things in Gran's shed"
    assert words[["topic", "seconds", "fun"]].values.tolist() == [[shed, 20, 5], ["Fruits", 30, 1], [shed, 20, 4]]
    assert list(wordlab.playtests(tmp_path / "form.xlsx", table="ratings").fun) == [5, 1, 4, 2]


def test_a_later_export_of_a_form_adds_only_the_new_people():
    later = FORMS[0] + '\n5/4/2026 11:00:00,Di,"kiwi, lime",'
    assert wordlab.playtests([FORMS[0], later])["round"].nunique() == 4


def test_a_form_with_a_letter_holds_single_answers_and_blanks():
    fruit, animal = read("Name,Letter,Fruits,Animals\nAna,s,star fruit,").playtests.rounds
    assert (fruit.cued, fruit.needed, fruit.words(), animal.words()) == (True, ("S",), ["star fruit"], [])


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ("Timestamp,Name\n2026-05-04,Ana", "no column holds answers"),
        ('Name,Fruits,Fun\nAna,"fig, kiwi",9', 'row 2, column "Fun": "9" is not a rating'),
    ],
)
def test_a_form_that_cannot_be_read_is_refused_with_its_place(form, message):
    with pytest.raises(DeckError, match=message):
        wordlab.playtests(form)
