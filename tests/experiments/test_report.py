import re

import pytest

import wordlab
from wordlab.charts.balance_readings import balance_readings
from wordlab.charts.readings import assumption_readings, compare_readings
from wordlab.charts.settings import read_values
from wordlab.charts.sweeps import draw_sweep
from wordlab.experiments.assumptions import assumptions
from wordlab.experiments.balance import balance
from wordlab.printing.report import report


def sections(html):
    return re.findall(r'<section id="(\w+)"', html)


@pytest.mark.parametrize("name", ["everyday", "pantig", "world-airports"])
def test_the_report_is_one_file_that_opens_on_a_summary(name):
    deck = wordlab.load(name)
    html = report(deck, games=1)
    assert sections(html) == ["summary", "balance", "coverage", "findings", "deck"]
    assert all(f"{n} players" in html for n in range(2, deck.spec.players[1] + 1))
    assert all(word in html.partition("</section>")[0] for word in ("Players", "Length", "Components", "What to fix"))
    assert {address[:5] for address in re.findall(r'(?:src|href)="([^"]*)', html)} == {"data:"}
    assert "<script" not in html
    assert not re.search(r"\b(nan|inf)\b", re.sub(r'src="[^"]*|<td>\w+</td>', "", html))


def test_an_unplayable_deck_gets_its_charts_findings_and_tables_alone():
    html = report(wordlab.load("pantig").with_table(["ba", "hay"]))
    assert sections(html) == ["summary", "coverage", "findings", "deck"]
    assert "Too few cards" in html


def test_a_users_game_gets_a_report_in_which_text_stays_text(sprint):
    deck = sprint.with_details(name="<b>Bold</b> & $5").with_table([{"name": "<script>", "steps": 1, "count": 9}])
    html = report(deck, games=12)
    assert "&lt;b&gt;Bold" in html
    assert "<b>" not in html
    assert "<script" not in html
    assert "They cannot play this deck" in html


def test_a_game_that_nobody_can_win_is_said_to_be_so(sprint):
    played = balance(sprint.with_rules(goal=50, max_turns=5), games=6)
    readings = {reading.label: reading for reading in balance_readings(played, 2)}
    assert readings["Games won"].sentence == "Every game hits the turn limit unfinished."
    assert readings["Games won"].tone == "trouble"
    assert "turn limit" in report(played.runs[2].deck, played=played)


def test_a_starter_who_nearly_always_wins_is_pointed_out(sprint):
    deck = sprint.with_table([{"name": "step", "steps": 2, "count": 12}])
    (seats,) = [r for r in balance_readings(balance(deck, games=60), 4) if r.label == "Starter wins"]
    assert seats.sentence.startswith("The starter has an edge")
    assert seats.tone == "trouble"


def test_a_comparison_tells_noise_from_a_real_difference(sprint):
    found = wordlab.compare(sprint, sprint.with_rules(goal=4), 40)
    said = {reading.label: reading.sentence for reading in compare_readings(sprint, found)}
    assert re.fullmatch(r"Up by [\d.]+ minutes, which is more than noise\.", said["Minutes a game"])
    assert re.fullmatch(r"Noise could explain it\. About [\d,]+ games would tell\.", said["Games won by the starter"])


def test_only_an_assumed_rule_that_moves_a_figure_is_said_to_matter(sprint):
    readings = assumption_readings(sprint, assumptions(sprint, games=100))
    assert {reading.label for reading in readings if reading.tone == "trouble"} == {"Goal"}


def test_a_sweep_is_a_line_or_a_heat_map_whose_title_gives_the_answer(sprint):
    line = draw_sweep(sprint, wordlab.sweep(sprint, {"goal": [1, 5]}, 20), "turns")
    assert re.fullmatch(r"Turns a game: from [\d.]+ \(goal 1\) to [\d.]+ \(goal 5\)", line.get_suptitle())
    heat = draw_sweep(sprint, wordlab.sweep(sprint, {"goal": [1, 2, 3], "players": [2, 3]}, 10))
    assert heat.axes[0].images[0].get_array().shape == (2, 3)


@pytest.mark.parametrize(
    ("name", "text", "values"),
    [
        ("free_covers", "1, 2 auto", [1, 2, "auto"]),
        ("players", "2-4", [2, 3, 4]),
        ("profile", "", ["child", "adult", "expert"]),
        ("die", "15, free; 30", [(15, "free"), (30,)]),
        ("overlook", "0, 0.25", [0, 0.25]),
    ],
)
def test_values_are_read_as_people_type_them(everyday, name, text, values):
    assert read_values(everyday, name, text) == values
