import socket
import subprocess
import sys
import urllib.error
import urllib.request
from dataclasses import replace

import pytest

import wordlab
from wordlab.cli import main


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_check_exits_1_only_on_an_error(capsys):
    wordlab.load("pantig").with_table(["ba"]).save("tiny.toml")
    assert main(["check", "everyday"]) == 0
    assert main(["check", "tiny.toml"]) == 1
    assert "error: " in capsys.readouterr().out


def test_simulate_prints_each_measure_with_its_interval(capsys):
    assert main(["simulate", "everyday", "--games", "20", "--rule", "die=free", "--players", "4"]) == 0
    turns = next(line for line in capsys.readouterr().out.splitlines() if line.startswith("turns"))
    assert turns.split()[-4:] == ["97.0", "97.0", "to", "97.0"]


def test_simulate_seats_the_nearest_number_to_four_that_the_game_allows(animals, capsys):
    duel = wordlab.register(replace(animals.spec, name="duel", players=(2, 2)))
    duel.deck(**{duel.table().name: animals.rows()}).save("duel.toml")
    assert main(["simulate", "duel.toml", "--games", "5"]) == 0
    assert "5 games for adult, adult\n" in capsys.readouterr().out


def test_convert_keeps_the_deck():
    assert main(["convert", "pantig", "-o", "copy.xlsx"]) == 0
    assert wordlab.load("copy.xlsx") == wordlab.load("pantig")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("check evryday", "everyday"),
        ("chek everyday", 'Did you mean "check"'),
        ("simulate everyday --games 0", "1 or more"),
        ("simulate everyday --players 9", "from 2 to 8"),
        ("simulate everyday --players adult,chlid", 'Did you mean "child"'),
        ("simulate everyday --rule mod=track", 'Did you mean "mode"'),
        ("convert everyday -o deck.docx", ".xlsx"),
        ("simulate everyday --games many", "wordlab simulate --help"),
        ("check", "DECK"),
        *(
            (f"{job} kids -o nowhere/kids.{suffix}", "no folder")
            for job, suffix in [("print", "pdf"), ("report", "html")]
        ),
    ],
)
def test_bad_input_is_one_message_and_exit_2(command, message, capsys):
    assert main(command.split()) == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)


@pytest.mark.parametrize("command", ["convert", "sweep", "wording", "print --format pdf"])
def test_the_designers_own_sheet_is_not_written_over(tmp_path, command, capsys):
    (tmp_path / "cards.csv").write_text("My title\nsyllable,qty\nba,4\n")
    assert main([*command.split(), "cards.csv", "-o", "./cards.csv"]) == 2
    assert "would replace the sheet" in capsys.readouterr().err
    assert (tmp_path / "cards.csv").read_text().startswith("My title")


def test_a_sheet_is_known_under_any_of_its_names(tmp_path):
    (tmp_path / "cards.csv").write_text("My title\nsyllable,qty\nba,4\n")
    (tmp_path / "other.csv").hardlink_to(tmp_path / "cards.csv")
    assert main(["convert", "cards.csv", "-o", "other.csv"]) == 2


def test_a_script_brings_its_game_to_the_command_line(tmp_path, fourth_game_source, capsys):
    source = fourth_game_source.replace("tail-to-head", "scripted") + "\ndeck.save('animals.toml')"
    (tmp_path / "game.py").write_text(source, "utf-8")
    command = [sys.executable, "-m", "wordlab", "simulate", "animals.toml", "--games", "30", "--jobs", "2"]
    assert "30 games" in subprocess.run([*command, "--game", "game.py"], capture_output=True, text=True).stdout
    assert main(["check", "animals.toml"]) == 2
    refusal = capsys.readouterr().err
    assert '"scripted" is not a kind of deck' in refusal
    assert "--game" in refusal


@pytest.mark.parametrize(
    ("source", "message"),
    [("x = 1\n1 / 0", "line 2: ZeroDivisionError"), ("x = (", "line 1: SyntaxError"), ("x = 1", "registers no game")],
)
def test_a_faulty_script_is_one_message(tmp_path, source, message, capsys):
    (tmp_path / "game.py").write_text(source)
    assert main(["check", "kids", "--game", "game.py"]) == 2
    assert message in capsys.readouterr().err


def test_convert_says_that_a_csv_holds_one_table(capsys):
    assert main(["convert", "world-airports", "-o", "tags.csv"]) == 0
    assert '"tags" alone' in capsys.readouterr().err


def test_a_question_about_a_sheet_names_the_flags_that_answer_it(tmp_path, capsys):
    (tmp_path / "cards.csv").write_text("syllable,qty,copies\nba,1,4\n")
    assert main(["convert", "cards.csv", "-o", "cards.toml"]) == 2
    assert '--read "count=copies"' in capsys.readouterr().err
    assert main(["convert", "cards.csv", "-o", "cards.toml", "--read", "count=copies"]) == 0
    assert "Syllable Chain cards" in capsys.readouterr().err
    assert wordlab.load("cards.toml").rows()[0]["count"] == 4


def test_a_busy_port_is_refused(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(["--no-browser", "--port", str(busy.getsockname()[1]), "lab"]) == 2
    assert "is in use" in capsys.readouterr().err


def test_the_server_is_on_loopback_and_wants_its_token(server):
    address, _ = server
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert address.hostname == "127.0.0.1"
    assert direct.open(f"http://{address.netloc}/api/contents?{address.query}").status == 200
    with pytest.raises(urllib.error.HTTPError, match="403"):
        direct.open(f"http://{address.netloc}/api/contents")
    assert "/login" in direct.open(f"http://{address.netloc}{address.path}").url
