"""Review, as its keys and buttons drive it."""

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.core.answers.assistant import brief_for
from wordlab.core.answers.assistant.interview import Interview
from wordlab.core.answers.assistant.server import Server
from wordlab.core.answers.own_lists import with_answers
from wordlab.core.answers.review import standing
from wordlab.experiments.progress import Cancelled
from wordlab.games.topics import KIND
from wordlab.widgets.desk import Desk
from wordlab.widgets.pane import Pane, Tab, Tabs
from wordlab.widgets.review.assistant import AskAnAssistant, interviewed
from wordlab.widgets.review.topics import TOPICS_IN_VIEW, TopicByTopic

DECK = KIND.deck("Party", topics=["Fruits", "Qzxv villains", "<b>Qzxv</b> wkk"])


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return wordlab.lab(DECK)


def words(deck, topic):
    return list(wordlab.answers(topic, deck=deck).word)


def test_review_opens_on_a_topic_in_doubt_and_accepting_goes_to_the_next(lab):
    pane = lab.go("edit", "answers", "topics")
    assert pane.topic == "Qzxv villains"
    assert "2 of 3 topics to review" in pane.page.html
    pane.do_take(pane.topic, "Villains")
    pane.do_accept(pane.topic)
    assert pane.topic == "<b>Qzxv</b> wkk"
    assert "<b>Qzxv" not in pane.page.html
    pane.do_enter(pane.topic, "ant, bee")
    assert "No topic is in doubt" in pane.page.html
    assert [row[-1] for row in lab.go("edit", "topics").grid.sheet["rows"]] == ["library", "near", "designer"]


def test_a_review_that_is_taken_up_again_opens_on_a_topic_still_in_doubt(lab):
    again = wordlab.lab(with_answers(DECK, "Fruits", ["fig"]))
    again.go("edit", "topics").do_pick(0)
    assert again.go("edit", "answers", "topics").topic == "Qzxv villains"


def test_the_grid_flags_the_sources_that_need_a_review_and_never_a_typed_cell(lab):
    columns = lab.go("edit", "topics").grid.sheet["columns"]
    flagged = {column["name"]: column.get("flagged", ()) for column in columns}
    assert "doubtful" in flagged["source"]
    assert not flagged["topic"]


def test_taking_a_library_list_asks_before_it_replaces_the_designers_words(lab):
    lab.deck = with_answers(DECK, "Qzxv villains", ["Zorg"])
    lab.go("edit", "answers", "topics").do_take("Qzxv villains", "Villains")
    assert words(lab.deck, "Qzxv villains") == ["Zorg"]
    lab.desk.notices.do_choose(0)
    assert words(lab.deck, "Qzxv villains") == words(DECK, "Villains")


def test_a_word_that_was_only_typed_into_a_guess_can_be_dropped(lab):
    lab.deck = DECK.with_table([{"topic": "Qzxv villains", "word": "Zorg", "source": "added"}], "answers")
    pane = lab.go("edit", "answers", "topics")
    pane.do_choose("Qzxv villains")
    assert "Drop my changes" in pane.page.html


def test_a_list_can_be_rewritten_and_restored(lab):
    pane = lab.go("edit", "answers", "topics")
    pane.do_rewrite("Fruits", "1. quince\r\n2. ugli fruit; yuzu\n")
    assert words(lab.deck, "Fruits") == ["quince", "ugli fruit", "yuzu"]
    pane.do_rewrite("Fruits", "")
    assert lab.deck == DECK


def test_renaming_a_topic_carries_its_answers_unless_it_is_a_new_one(lab):
    lab.deck = with_answers(DECK, "Qzxv villains", ["Scar"])
    lab.go("edit", "topics").do_set([[1, "topic", "Zzq baddies"]])
    assert words(lab.deck, "Zzq baddies") == ["Scar"]
    lab.desk.notices.do_choose(1)
    assert standing(lab.deck, "Zzq baddies") == "unknown"
    assert "stray-answers" in set(wordlab.check(lab.deck).code)


def test_a_learnt_word_that_is_deleted_is_struck(lab):
    learnt = [{"topic": "Fruits", "word": w, "source": "playtest", "said": 2, "rounds": 2} for w in ("fig", "zzfruit")]
    lab.deck = DECK.with_table(learnt, "answers")
    lab.go("edit", "answers", "table").do_delete([1])
    assert "zzfruit" not in words(lab.deck.with_table([*lab.deck.stored("answers"), learnt[1]], "answers"), "Fruits")


def test_a_reply_is_shown_before_it_is_kept_even_after_a_reload(lab):
    lab.desk.save()
    lab.go("edit", "answers", "assistant").do_read("Qzxv villains: Scar, <i>Loki</i>")
    again = wordlab.lab(lab.desk.store.path)
    pane = again.go("edit", "answers", "assistant")
    assert "Scar, &lt;i&gt;Loki" in pane.preview.html
    assert "Nothing was read for" in pane.preview.html
    assert again.deck == DECK
    pane.do_keep()
    assert standing(again.deck, "Qzxv villains") == "model"
    assert "villains" not in pane.request.text


def test_the_topic_in_which_a_reply_breaks_off_is_asked_again(lab):
    lab.deck = DECK.with_table(["Qzxv one", "Qzxv two", "Qzxv three"])
    pane = lab.go("edit", "answers", "assistant")
    pane.do_read("Qzxv one: ant, bee, cat, dog, eel\nQzxv two: fox, goat")
    assert "breaks off in “Qzxv two”" in pane.preview.html
    pane.do_keep()
    assert pane.request.text.endswith("The topics:\nQzxv two\nQzxv three")


def test_a_short_list_that_ends_a_whole_reply_is_kept(lab):
    lab.deck = DECK.with_table(["Qzxv one", "Qzxv two"])
    pane = lab.go("edit", "answers", "assistant")
    pane.do_read("Qzxv one: ant, bee, cat, dog, eel\nQzxv two: fox, goat")
    pane.do_keep()
    assert words(lab.deck, "Qzxv two") == ["fox", "goat"]


def test_after_a_reply_is_kept_review_opens_on_a_topic_still_in_doubt(lab):
    lab.go("edit", "answers", "topics")
    pane = lab.go("edit", "answers", "assistant")
    pane.do_read("Qzxv villains: Scar, Loki")
    pane.do_keep()
    assert lab.go("edit", "answers", "topics").topic == "<b>Qzxv</b> wkk"


def test_a_reply_says_which_longer_lists_it_would_replace(lab):
    pane = lab.go("edit", "answers", "assistant")
    pane.do_read("Fruits: fig, plum\nQzxv villains: Scar, Loki")
    assert pane.preview.html.count("Replaces a longer list") == 1
    assert f"of {len(words(DECK, 'Fruits'))} answers" in pane.preview.html


def test_a_deck_with_no_topics_is_not_called_free_of_doubt(lab):
    lab.deck = DECK.with_table([])
    assert "No topics yet" in lab.go("edit", "answers", "assistant").page.html


def test_a_game_of_letters_says_why_it_asks_about_sure_topics(tmp_path):
    deck = wordlab.load("one-letter").with_table(["Hangover cures", "Qzxv wkk"])
    pane = AskAnAssistant(Desk(deck, tmp_path))
    pane.refresh()
    assert "including 1 with answers for only some letters" in pane.page.html


def test_estimates_come_up_for_review_before_the_librarys_lists(lab):
    lab.deck = DECK.with_table(["Fruits", "Movie villains", "Qzxv wkk"])
    assert lab.go("edit", "answers", "topics").order == ["Qzxv wkk", "Movie villains", "Fruits"]


def test_the_queue_says_how_many_topics_are_out_of_view(lab):
    lab.deck = DECK.with_table([f"Qzxv {number}" for number in range(TOPICS_IN_VIEW + 3)])
    pane = lab.go("edit", "answers", "topics")
    assert "3 more ↓" in pane.page.html
    pane.do_choose(pane.order[-1])
    assert "more ↓" not in pane.page.html


def test_taking_a_list_counts_its_answers(lab):
    lab.go("edit", "answers", "topics").do_take("Qzxv villains", "Villains")
    assert f"Took {len(words(DECK, 'Villains'))} answers" in lab.desk.notices.html


def test_cancel_keeps_what_has_come_while_the_server_is_silent(stand_in):
    stand_in.answer = lambda number, request: "ant, bee, cat" if number == 1 else None

    def progress(share):
        if len(stand_in.requests) > 1:
            raise Cancelled

    heard = interviewed(Interview(Server.at(stand_in.url, "tiny"), ["A", "B"], brief_for(DECK)), progress)
    assert heard.lists == {"A": ["ant", "bee", "cat"]}
    assert "Stopped early" in heard.trouble


def test_a_deck_is_reviewed_by_keyboard_by_paste_and_from_a_server(app, stand_in):
    path = app.workspace / "decks" / "juhla.toml"
    KIND.deck("Juhla", "fi", topics=["Eläimet", "Tekosyyt", "Ruoat, joita kukaan ei halua syödä"]).save(path)
    page = app.open("topic-race", deck="decks/juhla.toml")
    app.tab("Review")
    page.get_by_text("3 of 3 topics to review").wait_for()
    long_topic = page.locator(".wl-review-line span").last
    assert long_topic.evaluate("line => line.scrollWidth <= line.clientWidth && line.scrollHeight <= line.clientHeight")
    page.keyboard.press("ArrowRight")
    page.keyboard.type("tkoira, kissa\nhirvi\n")
    expect(page.locator(".wl-chip")).to_have_text(["koira", "kissa", "hirvi"])
    for key in ("Escape", "ArrowRight", "x"):
        page.keyboard.press(key)
    expect(page.locator(".wl-struck")).to_have_text("kissa")
    page.keyboard.type("tilves")
    page.keyboard.press("Control+s")
    page.get_by_text("Saved to").wait_for()
    assert words(wordlab.load(path), "Eläimet") == ["koira", "hirvi", "ilves"]

    app.tab("Ask an assistant")
    page.get_by_role("button", name="Copy the request").click()
    page.get_by_text("Copied").wait_for()
    assert page.evaluate("navigator.clipboard.readText()").endswith("Tekosyyt\nRuoat, joita kukaan ei halua syödä")
    page.get_by_label("The reply").fill("Tekosyyt: ruuhka, flunssa")
    page.get_by_role("button", name="Read the reply").click()
    page.get_by_role("button", name="Keep these answers").click()

    page.get_by_text("1 topic to ask about").wait_for()
    page.get_by_label("Address").fill(stand_in.url)
    page.get_by_label("Model", exact=True).fill("tiny")
    page.get_by_label("Key, if").fill("sk-secret")
    page.evaluate("window.kept = ''; Storage.prototype.setItem = (name, value) => { window.kept += value }; 0")
    page.get_by_role("button", name="Ask it").click()
    page.get_by_role("cell", name="ant, bee, cat").wait_for()
    page.get_by_role("button", name="Keep these answers").click()
    page.get_by_text("No topic is in doubt").locator("visible=true").wait_for()
    assert stand_in.requests[0]["authorization"] == "Bearer sk-secret"
    assert "sk-secret" not in page.evaluate("kept")
    assert not any(b"sk-secret" in file.read_bytes() for file in app.workspace.rglob("*") if file.is_file())


def test_a_pane_that_is_opened_while_topics_are_estimated_says_so(tmp_path):
    desk = Desk(DECK, tmp_path)
    desk.select("topics", 1)
    desk.waiting = 1
    pane = TopicByTopic(desk)
    pane.refresh()
    assert "wl-undrawn" in pane._dom_classes
    desk.waiting = 0
    pane.refresh()
    assert "wl-undrawn" not in pane._dom_classes
    assert "to review" in pane.page.html


def test_a_chart_with_nothing_on_it_is_not_called_a_guess():
    figure = wordlab.chart(KIND.deck(topics=["<b>Qzxv</b> wkk"]))
    assert "Only a rough guess" not in [text.get_text() for text in figure.texts]


def test_tabs_say_that_they_are_working_while_a_pane_is_first_drawn(tmp_path):
    marked = []

    class Slow(Pane):
        def draw(self):
            marked.append("wl-working" in tabs._dom_classes)

    tabs = Tabs(Desk(DECK, tmp_path), [Tab("slow", "Slow", Slow)])
    tabs.refresh()
    assert marked == [True]
    assert "wl-working" not in tabs._dom_classes
