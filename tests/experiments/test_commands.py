"""The experiments on the command line."""

import os
import signal
import subprocess
import sys

import pandas as pd
import pytest

from wordlab.cli import main
from wordlab.files.store import Store


@pytest.fixture
def deck_file(sprint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sprint.save("deck.toml")
    return "deck.toml"


def test_a_report_is_named_after_its_deck(deck_file, tmp_path):
    assert main(["report", deck_file, "--games", "6", "--jobs", "1"]) == 0
    assert "<h1>Sprint</h1>" in (tmp_path / "sprint-report.html").read_text("utf-8")


def test_a_sweep_is_written_as_a_table_or_a_chart(deck_file, tmp_path):
    for file in ("goal.csv", "goal.svg"):
        assert main(["sweep", deck_file, "goal=1-3", "--games", "10", "-o", file]) == 0
    assert list(pd.read_csv("goal.csv").goal) == [1, 2, 3]
    assert "Minutes a game" in (tmp_path / "goal.svg").read_text("utf-8")


def test_a_sweep_of_nothing_tries_the_assumed_rules(deck_file):
    assert main(["sweep", deck_file, "--games", "10", "-o", "assumed.csv"]) == 0
    assert set(pd.read_csv("assumed.csv").rule) == {"goal", "flag"}


def test_a_tuned_deck_is_saved_and_can_be_compared_with_the_first(deck_file, capsys):
    assert main(["tune", deck_file, "dead_turns=..45%", "--lock", "goal", "--games", "60", "-o", "new.toml"]) == 0
    assert "Meets the goal of 45% or less" in capsys.readouterr().out
    assert main(["compare", deck_file, "new.toml", "--games", "60"]) == 0
    assert "rest: count 6 → count" in capsys.readouterr().out


def test_a_deck_alone_is_compared_with_its_previous_save(sprint, tmp_path, capsys):
    store = Store(tmp_path / "deck.toml")
    store.save(sprint)
    store.save(sprint.with_rules(goal=5))
    assert main(["compare", str(store.path), "--games", "20"]) == 0
    assert "Goal: 2 → 5" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("report everyday -o report.pdf", ".html"),
        ("report everyday --games 0", "1 or more"),
        ("compare everyday", "no earlier save"),
        ("sweep everyday covers=1,2", '"free_covers"'),
        ("tune everyday minutes", "minutes=20..30"),
        ("tune everyday length=20..30", '"minutes"'),
    ],
)
def test_a_bad_command_exits_2_with_a_remedy(command, message, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(command.split()) == 2
    assert message in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal to a process group")
def test_ctrl_c_keeps_the_games_played_though_it_reaches_the_workers_too():
    arguments = ["compare", "pantig", "--try", "hand_size=6", "--games", "100000", "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8", "start_new_session": True}
    with subprocess.Popen([sys.executable, "-m", "wordlab", *arguments], **pipes) as process:
        assert any("left" in line for line in iter(process.stderr.readline, ""))
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    assert process.returncode == 0
    assert "Minutes a game" in out
    assert "Stopped early" in err
    assert "Traceback" not in err
