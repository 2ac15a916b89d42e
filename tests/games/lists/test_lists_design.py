"""What the lab says of a One Letter deck, and how it mends one."""

import pypdfium2
import pytest

import wordlab
from wordlab.core.answers.own_lists import adding, striking
from wordlab.core.findings import findings
from wordlab.core.playtests.rounds import Round, Said
from wordlab.games.lists import KIND
from wordlab.games.lists.engine.by_letter import by_letter, deep_topics
from wordlab.games.lists.engine.coverage import gaps, known, outlook, sharing
from wordlab.games.lists.engine.dealing import weakest
from wordlab.games.lists.engine.letters import board_of, faces_of
from wordlab.games.lists.engine.odds import odds_of
from wordlab.games.lists.engine.scoring import spelling_of
from wordlab.games.lists.engine.tables import lists_of, with_topics

ADULT = wordlab.Profile()
SHALLOW = "Things with horns"


def found(deck, players=4):
    return {finding.code: finding for finding in findings(deck, ADULT, players)}


def test_every_starter_topic_goes_letter_by_letter_in_order(starter):
    board = board_of(starter)
    assert len(starter.rows()) == len(deep_topics()) == 144
    for topic in starter.table().topic:
        graded = by_letter(topic, "en")
        letters = [{spelling_of(word, board).letter for word in letter.words} for letter in graded]
        assert letters == [{letter} for letter in sorted(set().union(*letters))], topic
        assert len(letters) >= 19 and {letter.grade for letter in graded} <= {1, 2, 3, 4}, topic
    assert known(starter, ADULT).all(axis=None)


def test_any_deck_and_any_wording_gets_that_depth(make):
    words = odds_of(make(["Name a city"]), ADULT).of("Name a city")["G"].words
    assert {"Glasgow", "Geneva", "Genoa"} <= set(words)


def test_a_topic_deck_opens_as_one_letter():
    deck = wordlab.load("kids", kind="lists")
    assert deck.table().topic.tolist() == wordlab.load("kids").table().topic.tolist()
    assert list(deck.table()) == ["list", "number", "topic"]


def test_nobody_knows_one_is_told_from_the_lab_does_not_know(make):
    deck = make(["Countries", SHALLOW, "Qzxv"], "")
    chances = wordlab.coverage(deck)
    assert "".join(chances.columns) == "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    assert chances.loc["Countries", "X"] == 0 and gaps(deck, ADULT).loc["Countries", "X"]
    guessed = ~known(deck, ADULT).loc[SHALLOW]
    assert guessed.any() and not gaps(deck, ADULT).loc[SHALLOW].any()
    assert chances.loc["Qzxv"].isna().all()


def test_a_letter_with_one_answer_is_shared_and_one_with_many_is_not(make):
    shares = sharing(make(["Countries"]), ADULT, 4).loc["Countries"]
    assert shares["Q"] > 0.95 and shares["S"] < 0.4


def test_children_and_short_rounds_leave_more_lines_empty(starter):
    usual = wordlab.coverage(starter).mean(axis=None)
    assert wordlab.coverage(starter, "child").mean(axis=None) < usual - 0.1
    assert wordlab.coverage(starter.with_rules(seconds=45)).mean(axis=None) < usual - 0.1


def test_the_designer_fills_a_gap_and_strikes_an_answer(make):
    deck = make(["Countries"], seconds=10)
    assert wordlab.coverage(adding(deck, "Countries", ["Xanadu"])).loc["Countries", "X"] >= 0.5
    assert gaps(striking(deck, "Countries", "Qatar"), ADULT).loc["Countries", "Q"]


def test_an_assistant_is_asked_about_shallow_topics_and_its_reply_gives_them_depth(make):
    deck = make(["Countries", SHALLOW], "")
    assert wordlab.answer_request(deck).endswith(f"The topics:\n{SHALLOW}")
    reply = "antelope bull car devil elk ford goat heifer ibex jeep kudu lorry moose narwhal ox pronghorn rhino sheep"
    deep = wordlab.read_reply(deck, f"{SHALLOW}: {', '.join(reply.split())}, triceratops, unicorn")
    assert known(deep, ADULT).all(axis=None) and gaps(deep, ADULT).loc[SHALLOW, "Q"]
    assert wordlab.answer_request(deep) == ""


@pytest.mark.parametrize("player", ["adult", "child"])
def test_the_quick_figures_agree_with_simulated_games(starter, player):
    summary = wordlab.simulate(starter, 150, [player] * 4).summary().value
    figures = outlook(starter, wordlab.Profile(player), 4)
    assert figures.blanks == pytest.approx(summary["blanks"], abs=0.025)
    assert figures.duplicates == pytest.approx(summary["duplicates"], abs=0.025)
    assert figures.minutes == pytest.approx(summary["minutes"], abs=0.2)


def test_the_starter_has_only_hints_and_says_that_nobody_has_checked_its_figures(starter):
    report = wordlab.check(starter)
    assert set(report.severity) == {"hint"}
    assert {"no-answer", "unchecked-measures"} <= set(report.code)


@pytest.mark.parametrize(
    ("code", "spoil", "players"),
    [
        ("hard-letter", lambda deck: deck.with_table([*"ABCDX"], "die"), 4),
        ("better-letter", lambda deck: deck.with_table([*"ABCDI"], "die"), 4),
        ("no-die", lambda deck: deck.with_table([], "die"), 4),
        ("too-few-letters", lambda deck: deck.with_rules(rounds=21), 4),
        ("narrow-topic", lambda deck: deck.with_table([*deck.table().topic[:11], "Days of the week"]), 4),
        ("repeated-topic", lambda deck: deck.with_table(["Animals", "Fruits", "animals"]), 4),
        ("list-size", lambda deck: deck.with_rules(list_size=8), 4),
        ("short-list", lambda deck: deck.with_table(deck.rows()[:10]), 4),
        ("no-reward", lambda deck: deck.with_rules(shared_points=1), 4),
        ("many-blanks", lambda deck: deck.with_rules(seconds=30), 4),
        ("many-duplicates", lambda deck: deck, 12),
    ],
)
def test_each_finding_goes_with_its_first_fix(starter, code, spoil, players):
    deck = spoil(starter)
    assert code not in found(found(deck, players)[code].fixes[0].change(deck), players)


def test_dealing_evens_the_lists_keeps_every_topic_with_its_notes_and_settles(starter):
    easiest_first = wordlab.coverage(starter).mean(axis=1).sort_values().index
    deck = starter.with_table([{"topic": topic, "note": topic.upper()} for topic in easiest_first[:140]])
    dealt = wordlab.deal(deck)
    assert "uneven-lists" in found(deck)
    assert weakest(dealt, ADULT).shortfall < 0.1 < 0.3 < weakest(deck, ADULT).shortfall
    assert sorted(dealt.table().topic) == sorted(deck.table().topic)
    assert all(row["note"] == row["topic"].upper() for row in dealt.rows())
    assert [len(topics) for topics in lists_of(dealt).values()] == [12] * 11 + [8]
    assert wordlab.deal(dealt) == dealt


def test_suggested_topics_are_new_and_fill_the_hardest_letter(make):
    deck = make(["Soups", "Rivers"], "B Q", list_size=12)
    better = wordlab.suggest(deck, count=4)
    assert better.table().topic.nunique() == 6
    assert wordlab.coverage(better).Q[2:].min() >= 0.8


def test_the_effect_of_a_topic_is_what_cutting_it_does(make):
    topics = ["Soups", "Animals", "US states", "Jobs"]
    deck = make(topics, "", list_size=1)
    effect = wordlab.effects(deck).set_index("topic").loc["Soups"]
    whole, cut = (outlook(one, ADULT, 4) for one in (deck, deck.with_table(topics[1:])))
    for name in ("blanks", "duplicates", "minutes"):
        assert effect[name] == pytest.approx(getattr(cut, name) - getattr(whole, name))


def test_the_tuner_reaches_a_goal_for_a_letter_by_swapping_topics(make):
    deck = make(["Soups", "Rivers", "Dances", "Trees"], "B N", seconds=40)
    assert wordlab.coverage(deck).N.mean() < 0.6
    tuned = wordlab.tune(deck, {"N": (0.8, None)}, games=20)
    assert wordlab.coverage(tuned.deck).N.mean() >= 0.8


def sheets(deck, letter, answers):
    """Rounds in which a player for each of `answers` wrote it for every topic of the first three lists."""
    board = board_of(deck).spaces
    topics = deck.table().topic[:36]
    said = [(Said(answer),) if answer else () for answer in answers]
    return [Round(topic, 120, board, (letter,), one, cued=True) for topic in topics for one in said]


def test_playtests_correct_blanks_even_for_pairs_that_were_not_played(starter):
    rounds = sheets(starter, "B", ["B", "", "", ""])
    learnt = wordlab.learn(starter, rounds)
    assert wordlab.coverage(learnt).S.mean() < wordlab.coverage(starter).S.mean() - 0.3
    assert not learnt.rows("answers"), "a letter alone is no answer"
    assert "unchecked-measures" not in found(learnt)
    assert wordlab.learn(learnt, rounds) == learnt


def test_playtests_correct_duplicates_either_way(starter):
    def duplicates(answers):
        return outlook(wordlab.learn(starter, sheets(starter, "B", answers)), ADULT, 4).duplicates

    usual = outlook(starter, ADULT, 4).duplicates
    assert duplicates(["bob"] * 4) > usual + 0.2
    assert duplicates(["bob", "bub", "bib", "bab"]) < duplicates(["bob", "bob", "bib", "bab"])


def test_a_filled_record_sheet_is_learnt_from(make, tmp_path):
    deck = make(["Countries"], list_size=12)
    (tmp_path / "record.csv").write_text(
        "Topic,Letter,Seconds,Answer\n" + "Countries,Q,120,\n" * 5 + "Countries,Q,120,Qatar"
    )
    learnt = wordlab.learn(deck, wordlab.playtests(tmp_path / "record.csv", deck=deck))
    assert learnt.table("played").set_index("wrote").times.to_dict() == {"": 5, "Qatar": 1}


def test_the_chart_says_its_answer_and_what_its_marks_mean(starter):
    figure = wordlab.chart(starter, "letters")
    assert figure.get_suptitle().startswith("1 line in 5 left empty")
    assert {"nobody knows one", "the lab does not know"} <= {text.get_text() for text in figure.legends[0].texts}


@pytest.mark.parametrize("name", ["letters", "die", "lists"])
@pytest.mark.parametrize("tables", [{}, {"topics": ["Qzxv"]}, {"topics": ["Animals"], "die": []}])
def test_a_chart_of_nothing_says_what_to_do(name, tables):
    assert wordlab.chart(KIND.deck(**tables), name).get_suptitle() == "Nothing to measure yet"


def test_the_print_has_the_rules_the_lists_a_pad_for_each_round_and_the_die(starter, tmp_path):
    deck = starter.with_table(starter.rows()[:24]).with_rules(rounds=4, seconds=75, alliteration=True)
    wordlab.print_deck(deck, tmp_path / "game.pdf", players=2)
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / "game.pdf")]
    text = " ".join(" ".join(pages).split())
    assert all(topic in text for topic in deck.table().topic)
    assert "75 seconds" in text and "Each further word" in text
    assert text.count("Round 4") == 2
    assert set(faces_of(deck)) <= set(pages[-1].split()) and "glue" in pages[-1]


def test_a_title_names_all_the_letters_and_lists_that_tie(make):
    def title(deck, name):
        return " ".join(wordlab.chart(deck, name).get_suptitle().split())

    deck = make(["Seasons"], "S B C D E G")
    assert title(deck, "die") == "The die's hardest letters are B, C, D and 2 more, which each fill 0% of the lines"
    assert title(deck, "letters").endswith("most with B, C, D and 2 more")
    assert title(make(["Seasons", "Seasons", "Animals"], list_size=1), "lists").startswith("Least even, tied with 1 ")
    assert title(make(["Animals", "Animals"], list_size=1), "lists") == "The lists are even for every letter"


def test_topics_are_not_offered_in_a_language_with_no_library(make):
    deck = make(["Hedelmät"], "A B C", language="fi", rounds=3)
    assert found(deck)["few-lists"].fixes == ()


@pytest.mark.parametrize(("size", "lengths"), [(2, [2, 2, 2]), (3, [3, 3]), (1, [1] * 6)])
def test_added_topics_move_no_row_that_the_deck_has(make, size, lengths):
    places = [(4, 2, "Soups"), (4, 7, "Rivers"), (12, 4, "Jobs")]
    deck = make(list_size=size).with_table([dict(zip(("list", "number", "topic"), place)) for place in places])
    longer = with_topics(deck, ["Birds", "Trees", "Hats"])
    assert longer.rows()[:3] == deck.rows()
    assert [len(topics) for topics in lists_of(longer).values()] == lengths
