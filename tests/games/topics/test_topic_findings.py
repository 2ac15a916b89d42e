"""Topic Race's findings: their codes, places and fixes. And what suggesting, dealing and cutting do."""

import numpy as np
import pytest

import wordlab
from wordlab.core.findings import findings
from wordlab.core.profile import Profile
from wordlab.games.topics import KIND
from wordlab.games.topics.engine import effects
from wordlab.games.topics.engine.suggestions import suggest_topics
from wordlab.words.library import Entry

SIX = ["Animals", "Fruits", "Countries", "Tools", "Vegetables", "Colours"]
FILLER = [f"{letter}{n}" for n in range(4) for letter in "abc"]


def deck_with(lists, board="A B C Z"):
    """A deck of made-up topics, with these answers."""
    rows = [{"topic": topic, "word": word} for topic, words in lists.items() for word in words]
    return KIND.deck(topics=list(lists), answers=rows, board=board.split())


def found(deck, code):
    return [finding for finding in findings(deck, Profile(), 4) if finding.code == code]


@pytest.mark.parametrize(
    ("code", "deck"),
    [
        ("repeated-topic", KIND.deck(topics=[*SIX[:5], "A fruit"])),
        ("same-number", KIND.deck(topics=[{"card": 1, "number": 1, "topic": topic} for topic in SIX])),
        ("too-many-to-win", KIND.deck(topics=SIX).with_rules(spaces_to_win=26)),
        ("stray-answers", KIND.deck(topics=SIX, answers=[{"topic": "Blorps", "word": "ant"}])),
    ],
)
def test_a_fix_mends_its_finding(code, deck):
    (finding,) = found(deck, code)
    assert not found(finding.fixes[0].change(deck), code)
    assert all(other.code and any(other.place) for other in findings(deck, Profile(), 4))


def test_a_finding_points_at_its_rows():
    deck = KIND.deck(topics=[*SIX, "A fruit"], board=["A", "X/Y", "Y"])
    places = [found(deck, code)[0].place[:2] for code in ("repeated-topic", "short-card", "letter-twice")]
    assert places == [("topics", (6,)), ("topics", (6,)), ("board", (1, 2))]


def test_dealing_is_offered_for_a_lopsided_card_only_where_it_helps():
    def offers(thin):
        lists = {
            f"Zzq {n}": [f"{letter}{n}" for letter in ("a" if n in thin else "abcdefghijklmnop")] for n in range(12)
        }
        return [
            bool(finding.fixes) for finding in found(deck_with(lists, " ".join("ABCDEFGHIJKLMNOP")), "lopsided-card")
        ]

    assert offers(thin={0, 6}) == [True, True]
    assert offers(thin={0}) == [False]


def test_check_notices_a_letter_that_leans_on_a_few_words():
    def leaning(z_word):
        return found(deck_with({f"Zzq {n}": [*FILLER, z_word(n)][: 12 + n % 2] for n in range(30)}), "leaning-space")

    (finding,) = leaning(lambda n: ["zebra", "Zebras", "zebra crossing"][n % 3])
    assert finding.where == "board, space Z" and "100% of the turns" in finding.message
    assert not leaning(lambda n: f"z{n}")


def test_suggest_prefers_a_new_word_to_one_that_the_deck_leans_on(monkeypatch):
    def lists(name, z_word, rank):
        words = [f"{word}{name}" for word in FILLER]
        return [*words[:rank], z_word, *words[rank:]]

    own = {f"Zzq {n}": lists(f"x{n}", "zebra", 8) for n in range(6)}
    offered = {"Zzq stripes": lists("s", "zebra", 2), "Zzq metals": lists("m", "zinc", 4)}
    entries = [Entry(topic, (), 7, frozenset(), tuple(words), (), "") for topic, words in offered.items()]
    monkeypatch.setattr("wordlab.games.topics.engine.suggestions.library", lambda language: entries)
    everything = deck_with(own | offered)
    assert wordlab.coverage(everything).Z.idxmax() == "Zzq stripes"
    assert list(suggest_topics(everything.with_table(list(own)), most=1).topic) == ["Zzq metals"]


def test_a_dull_topic_is_swapped_out_first_and_a_loved_one_stays():
    deck = KIND.deck(language="sv", topics=list(wordlab.load("svenska").table().topic[:8]))
    least_useful, *_, most_useful = suggest_topics(deck, most=8, swap=True, fewest=8).replaces
    swaps = suggest_topics(deck, most=8, swap=True, fun={least_useful: 5, most_useful: 1})
    assert swaps.replaces[0] == most_useful and least_useful not in set(swaps.replaces)


def test_suggest_adds_so_many_and_deal_keeps_them_all():
    deck = wordlab.suggest(KIND.deck(language="sv", topics=["Frukter", "Möbler"]), count=10)
    assert deck.table().topic.nunique() == 12
    assert sorted(wordlab.deal(deck).table().topic) == sorted(deck.table().topic)


@pytest.mark.parametrize("improve", [wordlab.suggest, wordlab.deal, wordlab.effects])
def test_a_game_that_declares_no_such_thing_says_so(animals, improve):
    with pytest.raises(ValueError, match=animals.spec.title):
        improve(animals)


def test_cutting_the_only_topic_for_a_letter_lengthens_the_game():
    deck = deck_with({"Zzq a": FILLER, "Zzq b": FILLER, "Zzq z": ["zebra", *FILLER]})
    cut = wordlab.effects(deck.with_table([*deck.table().topic, "Qzxv wkk"])).set_index("topic")
    assert cut.low["Zzq z"] > 0 > cut.high["Zzq a"]
    assert cut.Z["Zzq z"] == pytest.approx(-wordlab.coverage(deck).Z.mean())
    assert np.isnan(cut.minutes["Qzxv wkk"]) and not cut.sure["Qzxv wkk"]


def test_the_fit_for_large_decks_agrees_with_cutting_topics_one_by_one(monkeypatch):
    lists = {f"Zzq {n}": [*FILLER[:n], "zebra", *FILLER[n:]] if n < 8 else FILLER for n in range(20)}
    deck = deck_with(lists).with_rules(die=[30])
    plain = wordlab.effects(deck, players=2)
    monkeypatch.setattr(effects, "MOST_CUT_ONE_BY_ONE", 0)
    fitted = wordlab.effects(deck, players=2)
    assert plain.minutes.corr(fitted.minutes) > 0.7
    assert ((fitted.high >= plain.low) & (fitted.low <= plain.high)).mean() >= 0.9


def test_check_and_the_chart_give_a_rare_space_the_same_odds():
    deck = deck_with({f"Zzq {n}": FILLER if n else [*FILLER, "zip"] for n in range(37)})
    (finding,) = found(deck, "rare-space")
    odds = finding.message.split("1 in ")[1].split()[0]
    assert int(odds) > 100 and f"1 turn in {odds} covers Z" in wordlab.chart(deck).get_suptitle()


def test_a_charts_note_gives_the_topics_in_doubt_first():
    figure = wordlab.chart(KIND.deck(topics=[*SIX, "<b>"]))
    assert any("Topics: 1 unknown (left out), 6 from" in text.get_text() for text in figure.texts)
