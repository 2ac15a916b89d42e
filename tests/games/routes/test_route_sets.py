"""The starter set, coverage, checks, suggestions and charts."""

import pytest

import wordlab
from wordlab.charts import charts_of
from wordlab.core.findings import Place, findings
from wordlab.games.routes import KIND
from wordlab.games.routes.engine import effects
from wordlab.games.routes.engine.airports import stand_ins
from wordlab.games.routes.engine.coverage import dead_hand_chance, letters_taken, supply
from wordlab.games.routes.engine.real_airports import find_airports, real_airports
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.suggestions import suggest_tags
from wordlab.games.routes.engine.tables import box_of
from wordlab.games.routes.printing import prose
from wordlab.words.shipped import LANGUAGES


def found(deck, severity, players=4):
    findings = wordlab.check(deck, players=players).query("severity == @severity")
    return " ".join(findings["where"] + " " + findings.message)


def test_the_starter_is_a_full_set_of_real_airports_from_round_the_world(world):
    box = box_of(world)
    real = {airport.code: airport for airport in real_airports()}
    assert (len(box.airports), len(box.tags), len(box.routes)) == (66, 195, 110)
    assert len(box.singles) >= 120
    assert all(real[airport.code].runway == airport.runway for airport in box.airports)
    assert len({real[airport.code].continent for airport in box.airports}) == 6
    assert not found(world, "error", 6)
    assert not found(world, "warning", 6)


def test_coverage_counts_the_words_of_each_first_drop(world):
    deck = world.with_table(["FRA", "JFK"], "airports")
    adult = wordlab.coverage(deck)
    child = wordlab.coverage(deck, "child")
    lexicon = wordlab.lexicon("en")
    assert list(adult.index) == ["FRA", "JFK"]
    assert len(adult.columns) == 26
    assert not adult.loc["JFK"].any()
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
        ("airports", ["FR4", "FRAN"], "error", '"FRAN" is not three letters'),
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
    assert tags["count"].sum() == 100
    assert tags["count"]["?"] == 2
    assert tags.note["E"] == "mine"
    assert tags["count"].idxmax() == "E"
    assert tags.points["Z"] > tags.points["E"]


def test_suggested_tags_keep_the_designers_own(world):
    deck = world.with_table([*world.rows(), {"letters": "QU", "count": 2, "points": 9}, "ING"])
    tags = deck.with_table(suggest_tags(deck)).table().set_index("letters")
    assert tags.loc["QU"].tolist() == [2, 9]
    assert tags["count"]["ING"] == 1
    assert tags["count"].sum() == 198


@pytest.mark.parametrize("language", LANGUAGES)
def test_tags_are_suggested_in_every_language_that_has_words(world, language):
    deck = world.with_details(language=language).with_table([]).with_table(world.rows("airports")[:12], "airports")
    deck = deck.with_table(suggest_tags(deck))
    tags = supply(deck, wordlab.Profile()).query("count > 0")
    assert tags["count"].sum() == 195
    assert tags.single.sum() >= 10
    assert tags.word_share.all()
    assert "É" not in tags.index
    assert ("Ä" in tags.index) == (language == "sv")


def test_suggested_tags_come_from_the_designers_own_words(world):
    deck = world.with_details(language="sv").with_table(["räka", "åra", "kära", "rök"], "wordlist")
    rows = suggest_tags(deck.with_table(["KRA"], "airports"))
    assert {letter for row in rows if row["count"] for letter in row["letters"]} == set("RÄKAÅÖ")


def test_a_letter_of_another_language_is_traced_to_the_decks_language(world):
    findings = wordlab.check(world.with_table([*world.rows(), "Ñ"])).set_index("where")
    assert "language, English" in findings.message["tags, Ñ"]
    assert "word list" in findings.remedy["tags, Ñ"]


@pytest.mark.parametrize("mode", ["collect", "drop"])
def test_a_set_with_blanks_and_letters_of_two_characters_plays_to_a_win(small, mode):
    tags = [{"letters": tag, "count": 6} for tag in ("?", "CH", "LL", "O", "A")]
    deck = small.with_details(language="es").with_table(["ocho", "llama", "chapa", "olla", "ama", "mamo"], "wordlist")
    deck = deck.with_table(tags).with_table(["AMA", "APA", "MAM", "OCO"], "airports")
    assert wordlab.coverage(deck).loc["AMA", "LL"] == 1 == wordlab.coverage(deck).loc["APA", "CH"]
    games = wordlab.simulate(deck.with_rules(mode=mode, size=4, hand_size=1), 10, 2).games
    assert (games.ending == "won").any()
    assert not (games.ending == "unfinished").any()


def broken_sets(world):
    def more(table, *rows):
        return world.with_table([*world.rows(table), *rows], table)

    yield world.spec.deck()
    yield more("tags", "7", "QX", "Ñ", "ING", {"letters": "Q", "count": 2}, {"letters": "Z", "count": 30})
    yield world.with_table([{"letters": tag, "count": 10_000} for tag in "AEILST"])
    yield more("tags", {"letters": "N", "count": 200})
    yield more("airports", "JFK", "SEA", "FR4")
    yield more("routes", {"front": "NS", "back": "EW"})
    yield world.with_rules(size=9, tags_per_airport=4, hand_size=40)
    yield world.with_rules(size=14, mode="drop", hand_size=40)


def test_every_finding_has_a_code_a_place_and_fixes_that_clear_it(world):
    codes = set()
    for deck in broken_sets(world):
        for finding in findings(deck, wordlab.Profile(), 4):
            assert finding.code
            assert finding.place != Place()
            assert finding.fixes
            for fix in (fix for fix in finding.fixes if fix.change):
                left = findings(fix.change(deck), wordlab.Profile(), 4)
                assert (finding.code, finding.message) not in [(one.code, one.message) for one in left], fix.label
                assert finding.place.rows or finding.code not in [one.code for one in left], fix.label
            codes.add(finding.code)
    assert len(codes) == 19


def test_check_says_that_dropping_favours_the_first_seat(world):
    deck = world.with_rules(mode="drop")
    assert wordlab.check(deck).code.tolist() == ["first-seat-favoured"]
    assert not any(map(str.isdigit, wordlab.check(deck).message[0])), "it quotes no figure from another set"
    assert wordlab.check(deck.with_rules(head_start=1)).empty
    assert wordlab.check(deck.with_rules(layout="cards")).empty


def test_a_letter_whose_count_is_nought_keeps_no_airport_alive_in_any_view(world):
    deck = world.with_table([*world.rows("airports"), "LHR"], "airports")
    assert letters_taken(deck, ["LHR"]) == {"LHR": ["U"]}
    deck = deck.with_table([row | {"count": 0} if row["letters"] == "U" else row for row in deck.rows()])
    assert "LHR is a dead airport" in found(deck, "warning")
    assert not wordlab.coverage(deck).loc["LHR"].any()
    assert all("LHR takes no" in wordlab.chart(deck, name).get_suptitle() for name in ("letters", "airports"))


def test_a_set_with_no_tags_judges_airports_by_the_alphabet(world):
    deck = world.spec.deck(airports=["SEA", "JFK"])
    assert len(letters_taken(deck, ["SEA"])["SEA"]) > 10
    assert list(stand_ins(deck, "adult")) == ["JFK"]
    assert stand_ins(deck, "adult")["JFK"]


def test_a_mistyped_code_spoils_no_other():
    assert find_airports("JFK, CDGG, dxb, QQQ") == (["JFK", "DXB"], True, ("CDGG", "QQQ"))


def test_a_place_of_two_words_is_no_list_of_codes():
    assert {"SJC", "SJO"} <= set(find_airports("San Jose").codes)


def test_an_airport_is_found_by_the_city_that_it_serves():
    assert {"HND", "NRT"} <= set(find_airports("Tokyo").codes)


def test_suggest_adds_the_airports_that_make_room_for_the_tightest_letters(world):
    deck = world.with_table(["JFK", "LHR"], "airports")
    before, after = (wordlab.coverage(one).any().sum() for one in (deck, wordlab.suggest(deck, count=3)))
    assert len(wordlab.suggest(deck, count=3).table("airports")) == 5
    assert before == 1
    assert after >= 18


def test_cutting_any_airport_shortens_collecting_and_costs_only_the_letters_that_it_takes(small, monkeypatch):
    monkeypatch.setattr(effects, "TRIALS_A_PIECE", 8)
    monkeypatch.setattr(effects, "TRIALS_OF_THE_WHOLE_SET", 80)
    deck = small.with_table([{"letters": tag, "count": 60} for tag in "AETS"]).with_rules(tags_per_airport=6)
    pieces = wordlab.effects(deck, players=2).set_index("piece")
    airports = pieces[pieces.table == "airports"]
    assert len(pieces) == 16
    assert (pieces.low < pieces.high).all()
    assert airports.minutes.mean() < 0
    letter = pieces.columns[-1]
    assert (airports[letter] == -1).tolist() == (wordlab.coverage(deck)[letter] > 0).tolist()


def test_the_rule_sheet_offers_no_tile_changes_when_a_turn_has_none(world):
    assert "Change routes" in prose.rules(world)
    assert "Change routes" not in prose.rules(world.with_rules(tile_changes=0))


def half_finished(world):
    yield world.spec.deck()
    yield world.with_details(language="ceb")
    yield world.with_table(["$", "?", "L·L", {"count": 3}]).with_table(["$x$", "ABCDEFGH", "1"], "airports")


def test_half_finished_sets_check_and_chart(world):
    for deck in half_finished(world):
        assert found(deck, "error")
        for name, chart in charts_of(KIND).items():
            assert chart.simulated or wordlab.chart(deck, name).get_suptitle()
