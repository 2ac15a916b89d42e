"""Getting answers into a deck, by copy and paste and from a server."""

import socket

import pytest

import wordlab
from wordlab.core.answers.assistant.interview import pooled
from wordlab.core.answers.assistant.items import answers_of
from wordlab.core.answers.own_lists import accepting, adding, with_answers
from wordlab.games.topics import KIND

DECK = KIND.deck("Fiesta", "fi", topics=["Eläimet", "Tekosyyt"])


def words(deck, topic):
    return list(wordlab.answers(topic, deck=deck).word)


def ask(server, deck=DECK, **options):
    return wordlab.ask_model(deck, url=server.url, model="tiny", **options)


def test_the_request_asks_only_about_what_is_in_doubt_and_in_the_decks_language():
    request = wordlab.answer_request(with_answers(DECK, "Eläimet", ["koira"]))
    assert request.endswith("The topics:\nTekosyyt")
    assert "in Finnish" in request
    assert "Ä Ö" not in request
    assert "Z Ä Ö" in wordlab.answer_request(DECK, by_letter=True)
    fruits = KIND.deck(topics=["Fruits"])
    assert wordlab.answer_request(fruits) == ""
    assert "Fruits" in wordlab.answer_request(fruits, every=True)


def test_a_reply_is_kept_in_the_deck_as_the_models(tmp_path):
    deck = wordlab.read_reply(DECK, "Eläimet: koira, kissa, <b>ahma</b>, =1+1")
    for name in ("deck.toml", "deck.xlsx"):
        deck.save(tmp_path / name)
        found = wordlab.answers("Eläimet", deck=wordlab.load(tmp_path / name))
        assert list(found.word) == ["koira", "kissa", "<b>ahma</b>", "=1+1"]
        assert set(found.source) == {"model"}
        assert found.sure.all()
    assert wordlab.answer_request(deck).endswith("The topics:\nTekosyyt")


def test_a_second_reply_replaces_the_first_but_never_the_designers_list():
    deck = with_answers(wordlab.read_reply(DECK, "Eläimet: koira"), "Tekosyyt", ["flunssa"])
    deck = wordlab.read_reply(deck, "Eläimet: hirvi\nTekosyyt: ruuhka")
    assert (words(deck, "Eläimet"), words(deck, "Tekosyyt")) == (["hirvi"], ["flunssa"])
    with pytest.raises(ValueError, match="lists you chose"):
        wordlab.read_reply(deck, "Tekosyyt: ruuhka")


@pytest.mark.parametrize("text", ["", "Cheeses: brie, feta", wordlab.answer_request(DECK, by_letter=True)])
def test_a_reply_that_answers_no_topic_is_refused(text):
    with pytest.raises(ValueError, match="answers none"):
        wordlab.read_reply(DECK, text)


def test_a_list_in_alphabetical_order_favours_no_letter():
    deck = wordlab.read_reply(DECK, "Eläimet: ahma, biisoni, emu, hirvi, ilves, koira, lehmä, norsu, orava")
    assert wordlab.answers("Eläimet", deck=deck).share.nunique() == 1


@pytest.mark.parametrize("language", ["en", "it", "fi"])  # with a library, with only a word list, and with neither
def test_a_letter_that_a_models_list_lacks_stays_possible_when_it_is_accepted_or_added_to(language):
    kept = wordlab.read_reply(KIND.deck("Party", language, topics=["Qzxv"]), "Qzxv: ant, bee, cat")
    accepted = accepting(kept, "Qzxv")
    assert set(wordlab.answers("Qzxv", deck=accepted).source) == {"designer"}
    assert wordlab.coverage(accepted).equals(wordlab.coverage(kept))
    for deck in (kept, adding(kept, "Qzxv", ["dog"])):
        assert 0 < wordlab.coverage(deck).loc["Qzxv", "S"] < 0.1


def test_a_list_written_over_a_models_and_a_closed_one_that_was_accepted_are_complete():
    deck = wordlab.read_reply(KIND.deck(topics=["Qzxv", "Seasons"]), "Qzxv: ant, bee\nSeasons: winter, autumn")
    deck = accepting(with_answers(deck, "Qzxv", ["ant", "cat", "dog"]), "Seasons")
    assert wordlab.coverage(deck)["M"].tolist() == [0, 0]


def test_pooling_favours_what_several_replies_agree_on():
    samples = [["yak", "dog", "cat"], ["Dogs", "cat"], ["cat", "dog"]]
    assert pooled(samples, ["ant", "yak"], "en") == ["dog", "cat", "yak", "ant"]


def test_a_server_gets_plain_posts_and_leaves_no_trace_in_the_deck(stand_in, monkeypatch):
    monkeypatch.setenv("WORDLAB_API_KEY", "sk-secret")
    shares = []
    deck = ask(stand_in, progress=shares.append)
    assert words(deck, "Tekosyyt") == ["ant", "bee", "cat"]
    assert wordlab.review(deck).sure.all()
    sent = {(r["path"], r["model"], r["stream"], r["authorization"]) for r in stand_in.requests}
    assert sent == {("/v1/chat/completions", "tiny", False, "Bearer sk-secret")}
    assert stand_in.requests[0]["messages"][-1]["content"] == "Topic: Eläimet\nAnswer in Finnish."
    assert shares == sorted(shares)
    assert 0.5 < shares[-1] < 1
    assert not any(secret in str(deck.to_data()) for secret in ("sk-secret", "127.0.0.1", "tiny"))


def test_a_server_can_be_asked_letter_by_letter(stand_in):
    stand_in.answer = lambda n, request: "Y: yak\nZ: zebu\nQ: quail" if "Ä Ö" in str(request) else "ant, bee, cat"
    assert words(ask(stand_in, by_letter=True), "Eläimet") == ["ant", "bee", "cat", "yak", "zebu", "quail"]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((401, {"error": {"message": "Bad key sk-secret"}}, {}), "did not accept the key"),
        ((404, {"error": "no model for sk-secret"}, {}), "no such address or model .404: no model for …"),
        ((429, {}, {"Retry-After": "0"}), "too many requests"),
        ((429, {}, {"Retry-After": "3600"}), "too many requests"),
        ((500, b"oops", {}), "could not answer"),
        ((307, b"", {"Location": "/elsewhere"}), "another address"),
        ((200, b"<html>Welcome</html>", {}), "not as a chat server"),
        ((200, {"choices": []}, {}), "not as a chat server"),
        ("The moon is made of cheese.", "no lists of answers"),
    ],
)
def test_a_failure_says_what_to_do_and_never_shows_the_key(stand_in, reply, message):
    stand_in.answer = lambda number, request: reply
    with pytest.raises(ValueError, match=message) as refusal:
        ask(stand_in, key="sk-secret")
    assert "sk-secret" not in str(refusal.value)
    assert {request["path"] for request in stand_in.requests} == {"/v1/chat/completions"}


def test_a_silent_server_times_out(stand_in):
    stand_in.answer = lambda number, request: None
    with pytest.raises(ValueError, match="timed out"):
        ask(stand_in, timeout=0.1)


def test_a_server_that_is_not_running_is_named():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(ValueError, match="Could not reach 127"):
            wordlab.ask_model(DECK, url=f"http://127.0.0.1:{unheard.getsockname()[1]}/v1", model="tiny")


def test_a_busy_server_is_asked_again(stand_in):
    stand_in.answer = lambda number, request: (429, {}, {"Retry-After": "0"}) if number < 3 else "ant, bee, cat"
    assert wordlab.review(ask(stand_in)).sure.all()


def test_what_has_come_is_kept_when_the_server_fails(stand_in):
    stand_in.answer = lambda number, request: "ant, bee, cat" if number == 1 else (500, b"", {})
    with pytest.warns(UserWarning, match="1 topic had come"):
        deck = ask(stand_in)
    assert (words(deck, "Eläimet"), words(deck, "Tekosyyt")) == (["ant", "bee", "cat"], [])


@pytest.mark.parametrize(
    "first", [(400, {}, {}), (200, {"choices": [{"message": {"content": None}, "finish_reason": "length"}]}, {})]
)
def test_a_model_that_thinks_first_is_asked_without_settings(stand_in, first):
    stand_in.answer = lambda number, request: first if "max_tokens" in request else "<think>Hm</think>ant, bee, cat"
    assert words(ask(stand_in), "Eläimet") == ["ant", "bee", "cat"]
    assert sum("max_tokens" in request for request in stand_in.requests) == 1


@pytest.mark.parametrize("url", ["", "localhost:11434", "ftp://127.0.0.1/v1", "http://me:pw@127.0.0.1/v1", None])
def test_a_bad_address_is_refused_even_with_nothing_to_ask(url):
    with pytest.raises(ValueError, match="Write it in full"):
        wordlab.ask_model(KIND.deck(), url=url, model="tiny")


@pytest.mark.parametrize(
    ("run", "words"),
    [
        ('"Ooh, you have grown", "Cup of tea?"', ["Ooh you have grown", "Cup of tea"]),
        ("“Well, well,” “Cup of tea”", ["Well well", "Cup of tea"]),
        ('"ant, bee, cat"', ["ant", "bee", "cat"]),
    ],
)
def test_a_comma_inside_a_quoted_saying_does_not_part_it(run, words):
    assert answers_of(run) == words
