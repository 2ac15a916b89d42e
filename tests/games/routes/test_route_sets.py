"""The starter set, coverage, checks, suggestions and charts."""

import pytest

import wordlab
from wordlab.charts import charts_of
from wordlab.games.routes import KIND
from wordlab.games.routes.engine.coverage import dead_hand_chance, supply
from wordlab.games.routes.engine.real_airports import real_airports
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.suggestions import letters_taken, suggest_tags
from wordlab.games.routes.engine.tables import box_of


def found(deck, severity, players=4):
    findings = wordlab.check(deck, players=players).query("severity == @severity")
    return " ".join(findings["where"] + " " + findings.message)


def test_the_starter_is_a_full_set_of_real_airports_from_round_the_world(world):
    box, real = box_of(world), {airport.code: airport for airport in real_airports()}
    assert (len(box.airports), len(box.tags), len(box.routes)) == (66, 195, 110) and len(box.singles) >= 120
    assert all(real[airport.code].runway == airport.runway for airport in box.airports)
    assert len({real[airport.code].continent for airport in box.airports}) == 6
    assert not found(world, "error", 6) and not found(world, "warning", 6)


def test_coverage_counts_the_words_of_each_first_drop(world):
    deck = world.with_table(["FRA", "JFK"], "airports")
    adult, child = wordlab.coverage(deck), wordlab.coverage(deck, "child")
    lexicon = wordlab.lexicon("en")
    assert list(adult.index) == ["FRA", "JFK"] and len(adult.columns) == 26 and not adult.loc["JFK"].any()
    for letter in adult.columns:
        assert adult.loc["FRA", letter] == len(lexicon.known("adult") & {*lexicon.anagrams(f"FRA{letter}")})
    assert 0 < child.to_numpy().sum() < adult.to_numpy().sum()


def test_a_chain_of_drops_keeps_to_the_tags_in_the_set(world):
    deck = world.with_table(["T", "S"])
    assert speller_of(deck).longest_chain("FRA", box_of(deck).singles, "adult") == ["raft", "rafts"]


def test_the_chance_of_a_dead_letter_is_exact(world):
    deck = world.with_table([{"letters": "T", "count": 3}, {"letters": "Q"}]).with_table(["FRA"], "airports")
    assert dead_hand_chance(supply(deck, wordlab.Profile()), 2) == 0.5


def test_airports_are_found_by_code_or_place_and_ranked_by_their_letters(world):
    assert [airport.code for airport in real_airports("sao paulo guar")] == ["GRU"]
    assert list(letters_taken(world, ["JFK", "SEA", "FRA"])) == ["SEA", "FRA", "JFK"]


@pytest.mark.parametrize(
    ("table", "rows", "severity", "message"),
    [
        ("airports", ["JFK"], "warning", "JFK is a dead airport"),
        ("airports", ["SEA"], "error", "duplicate"),
        ("airports", ["FR4", "FRAN"], "error", '"FRAN" is malformed'),
        ("tags", ["Q"], "warning", "Q is a dead letter"),
        ("tags", ["QX"], "warning", "QX is in no word"),
        ("tags", ["7"], "error", "not made of letters"),
        ("routes", [{"front": "NS", "back": "EW"}], "error", "one straight side and one curved"),
        ("routes", [{"front": "NX"}], "error", "one straight side and one curved"),
    ],
)
def test_a_faulty_row_is_found(world, table, rows, severity, message):
    assert message in found(world.with_table([*world.rows(table), *rows], table), severity)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"size": 14}, "It takes 130 route tiles"),
        ({"size": 9}, "too little room"),
        ({"size": 2}, "too little room"),
        ({"mode": "drop", "hand_size": 40}, "160 single-letter tags"),
    ],
)
def test_a_set_that_cannot_be_laid_out_gets_a_finding_and_no_game(world, rules, message):
    assert message in found(world.with_rules(**rules), "error")
    with pytest.raises(wordlab.DeckError, match=message):
        wordlab.new_game(world.with_rules(**rules))


def test_suggested_tags_keep_the_total_the_blanks_and_the_designers_columns(world):
    deck = world.with_table([{"letters": "E", "count": 98, "note": "mine"}, {"letters": "?", "count": 2}])
    tags = deck.with_table(suggest_tags(deck)).table().set_index("letters")
    assert tags["count"].sum() == 100 and tags["count"]["?"] == 2 and tags.note["E"] == "mine"
    assert tags["count"].idxmax() == "E" and tags.points["Z"] > tags.points["E"]


def test_suggested_tags_come_from_the_designers_own_words(world):
    deck = world.with_details(language="sv").with_table(["räka", "åra", "kära", "rök"], "wordlist")
    rows = suggest_tags(deck.with_table(["KRA"], "airports"))
    assert {letter for row in rows for letter in row["letters"]} == set("RÄKAÅÖ")


def test_a_letter_of_another_language_is_traced_to_the_decks_language(world):
    findings = wordlab.check(world.with_table([*world.rows(), "Ñ"])).set_index("where")
    assert 'language "en"' in findings.message["tags, Ñ"] and "word list" in findings.remedy["tags, Ñ"]


@pytest.mark.parametrize("mode", ["collect", "drop"])
def test_a_set_with_blanks_and_letters_of_two_characters_plays_to_a_win(small, mode):
    tags = [{"letters": tag, "count": 6} for tag in ("?", "CH", "LL", "O", "A")]
    deck = small.with_details(language="es").with_table(["ocho", "llama", "chapa", "olla", "ama", "mamo"], "wordlist")
    deck = deck.with_table(tags).with_table(["AMA", "APA", "MAM", "OCO"], "airports")
    assert wordlab.coverage(deck).loc["AMA", "LL"] == 1 == wordlab.coverage(deck).loc["APA", "CH"]
    games = wordlab.simulate(deck.with_rules(mode=mode, size=4, hand_size=1), 10, 2).games
    assert (games.ending == "won").any() and not (games.ending == "unfinished").any()


def half_finished(world):
    yield world.spec.deck()
    yield world.with_details(language="ceb")
    yield world.with_table(["$", "?", "L·L", {"count": 3}]).with_table(["$x$", "ABCDEFGH", "1"], "airports")


def test_half_finished_sets_check_and_chart(world):
    for deck in half_finished(world):
        assert found(deck, "error")
        for name, chart in charts_of(KIND).items():
            assert chart.simulated or wordlab.chart(deck, name).get_suptitle()


def test_chart_titles_give_the_answer(world):
    deck = world.with_table([*world.rows(), "Q"]).with_table([*world.rows("airports"), "JFK"], "airports")
    titles = {name: wordlab.chart(deck, name).get_suptitle() for name in ("letters", "airports", "hands")}
    assert "Q fits no airport" in titles["letters"] and "JFK takes no first drop" in titles["airports"]
    assert "1 hand in 7" in titles["hands"]


@pytest.mark.parametrize("mode", ["collect", "drop"])
@pytest.mark.parametrize("games", [1, 6])
def test_simulated_charts_draw_for_both_games(small, mode, games):
    deck = small.with_table([*small.rows(), {"letters": "Q", "count": 90}]).with_rules(mode=mode)
    run = wordlab.simulate(deck, games)
    titles = {n: c.figure(c.data(run)).get_suptitle() for n, c in charts_of(KIND).items() if c.simulated}
    assert ("A player scores" in titles["scores"]) == (mode == "collect")
    assert games == 1 or ("most often over Q" in titles["stalemates"]) == (mode == "drop")
