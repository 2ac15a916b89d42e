"""Asking a language model about a deck's topics: by copy and paste, or at an address."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import anywidget
import traitlets
from markupsafe import Markup

from wordlab.core.answers.assistant import (
    Lists,
    answer_request,
    brief_for,
    cut_short,
    lists_in_reply,
    topics_to_ask,
    with_lists,
)
from wordlab.core.answers.assistant.interview import Interview
from wordlab.core.answers.assistant.server import KEY_VARIABLE, Server
from wordlab.core.answers.review import doubts_of, topics_of
from wordlab.core.answers.sources import answers_in
from wordlab.core.proposals import Proposal
from wordlab.experiments.progress import Cancelled
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, checkbox, h, link, table
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane, box, set_visible
from wordlab.widgets.review.topics import ReviewPage, choose, no_topics, queue_of
from wordlab.widgets.wire import static
from wordlab.widgets.work import LongWork
from wordlab.words.phrases import counted, listed

MOST_PREVIEWED = 400
MOST_NAMED = 4


class Heard(NamedTuple):
    """Lists that wait to be kept, and anything that went wrong in getting them."""

    lists: Lists
    trouble: str = ""


def interviewed(interview: Interview, progress: Callable[[float], None]) -> Heard:
    """What an interview brings, even if it is cancelled."""
    with suppress(Cancelled):
        interview.run(progress)
        return Heard(interview.lists, interview.trouble)
    return Heard(interview.lists, "Stopped early: these had come.")


class Request(anywidget.AnyWidget):
    """Text with a button that copies it. The browser does that itself, within the click."""

    _esm = static("copy.js")
    text = traitlets.Unicode().tag(sync=True)


class AskAnAssistant(Pane):
    """Whichever way answers come, they are shown before the deck takes them."""

    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.every = False
        self.by_letter = desk.deck.spec.answers_by_letter
        self.heard = Heard(desk.recall("assistant", {}))
        self.replies = 0  # counts those that were kept, so that the next finds an empty field
        self.page = ReviewPage(self)
        self.request = Request()
        self.reply = Page(self, cls="wl-reply")
        self.server = Page(self, cls="wl-card")
        self.work = LongWork(desk.notices)
        self.preview = Page(self)
        self.ways = box(box(self.request, self.reply, cls="wl-card"), self.server)
        self.children = (self.page, self.work, self.ways, self.preview)

    def draw(self) -> None:
        deck = self.desk.deck
        topics = topics_to_ask(deck, self.every)
        waiting = self._proposal().after != deck
        self.page.show(not waiting and self._choices(topics))
        self.preview.show(waiting and self._preview())
        self.request.text = answer_request(deck, every=self.every, by_letter=self.by_letter)
        self.reply.show(self._reply_form())
        self.server.show(self._server_form(len(topics)))
        set_visible(self.ways, bool(topics) and not waiting)

    def do_every(self, value: bool) -> None:
        self.every = value
        self.draw()

    def do_by_letter(self, value: bool) -> None:
        self.by_letter = value
        self.draw()

    def do_read(self, text: str) -> None:
        lists = dict(lists_in_reply(self.desk.deck, text))
        trouble = ""
        if broken := cut_short(lists, topics_to_ask(self.desk.deck, self.every)):
            del lists[broken]
            trouble = f"The reply breaks off in “{broken}”, so that topic will be asked again."
        self._hear(Heard(lists, trouble))

    def do_ask(self, url: str, model: str, key: str) -> None:
        if self.work.busy:
            self.desk.say("A server is being asked already. Cancel that first: what has come is kept.", "aside")
            return
        server = Server.at(url, model, key)
        topics = topics_to_ask(self.desk.deck, self.every)
        interview = Interview(server, topics, brief_for(self.desk.deck, self.by_letter))
        self.desk.notices.clear("error")
        self.work.start(f"Asking {server.host}", self._hear, interviewed, interview)

    def do_keep(self) -> None:
        proposal = self._proposal()
        self.replies += 1
        self._hold(Heard({}))
        self.desk.apply(proposal)
        choose(self.desk, queue_of(self.desk.deck)[0])  # Review goes on from what is still in doubt

    def do_discard(self) -> None:
        self._hold(Heard({}))
        self.draw()

    def _hear(self, heard: Heard) -> None:
        self.desk.notices.clear("error")
        self._hold(Heard({**self.heard.lists, **heard.lists}, heard.trouble))
        if not heard.lists:
            self.desk.say("Stopped before any answers had come.")
        elif self._proposal().after == self.desk.deck:
            self.desk.say("The deck has these answers already.")
            self._hold(Heard({}))
        self.draw()

    def _hold(self, heard: Heard) -> None:
        """A slow model's answers are worth keeping across a reload."""
        self.heard = heard
        self.desk.remember("assistant", dict(heard.lists) or None)

    def _proposal(self) -> Proposal:
        deck = self.desk.deck
        lists = self.heard.lists
        after = with_lists(deck, lists) if lists else deck
        return Proposal(deck, after, f"keep a model's answers to {counted(len(lists), 'topic')}")

    def _choices(self, topics: list[str]) -> Markup:
        if not topics_of(self.desk.deck):
            return no_topics()
        options = [
            checkbox("Also the topics that are not in doubt", self.every, do="every"),
            checkbox("An answer for every letter", self.by_letter, do="by_letter"),
        ]
        if topics:
            heading = [h("strong", f"{counted(len(topics), 'topic')} to ask about"), self._why_more(topics)]
        else:
            heading = [
                h("strong", "✓ No topic is in doubt"),
                link("Look through the answers", "edit", "answers", "topics"),
            ]
        return h("div.wl-stack", h("div.wl-row.wl-review-top", heading), h("div.wl-row", options))

    def _why_more(self, topics: list[str]) -> Markup:
        """Why topics that are not in doubt are asked about, though nobody ticked that."""
        shallow = set(topics) & set(doubts_of(self.desk.deck).sure)
        if self.every or not shallow:
            return Markup()
        return h("span.wl-note", f"including {len(shallow):,} with answers for only some letters")

    def _reply_form(self) -> Markup:
        hint = "Paste the assistant's whole reply here"
        entry = h("textarea", name="text", rows=4, required=True, placeholder=hint, aria_label="The reply")
        note = h("span.wl-note", "You see it before it is kept.")
        read = h("div.wl-row", h("button.wl-button", "Read the reply"), note)
        return h("form.wl-stack", entry, read, do="read", id=f"wl-reply-{id(self)}-{self.replies}")

    def _server_form(self, topics: int) -> Markup:
        fields = [
            _entry("Address", name="url", required=True, placeholder="http://localhost:11434/v1"),
            _entry("Model", name="model", required=True, placeholder="llama3.2"),
            _entry("Key, if it needs one", name="key", type="password", title=f"Or set {KEY_VARIABLE}"),
        ]
        note = f"Your {counted(topics, 'topic')} will be sent to that address. The address and key are never saved."
        send = h("div.wl-offer", h("button.wl-button", "Ask it"), h("span.wl-note", note))
        heading = h("p", h("strong", "Or ask a server: "), "Ollama, LM Studio, or any that is OpenAI-compatible.")
        return h("form.wl-stack", heading, h("div.wl-server", fields), send, do="ask", autocomplete="off")

    def _preview(self) -> Markup:
        lists, trouble = self.heard
        unanswered = [f"“{topic}”" for topic in topics_to_ask(self.desk.deck) if topic not in lists]
        named = listed(unanswered, MOST_NAMED)
        rest = f"Nothing was read for {named}. Keep these, and the next request asks about the rest."
        keep = button("Keep these answers", "keep", key="enter", primary=True)
        rows = [self._row(topic, lists[topic]) for topic in list(lists)[:MOST_PREVIEWED]]
        return h(
            "div.wl-card.wl-stack.wl-heard",
            h(
                "div.wl-row",
                h("h3.wl-grow", f"Answers to {counted(len(lists), 'topic')}"),
                keep,
                button("Discard", "discard"),
            ),
            bool(trouble) and h("p.wl-next", trouble, role="status"),
            bool(unanswered) and h("p.wl-note", rest),
            table(["Topic", "What was read, likeliest first"], rows),
        )

    def _row(self, topic: str, words: Sequence[str]) -> list[Markup]:
        """A topic and what was read for it, with a word if that would replace a longer list that is sure."""
        now = answers_in(self.desk.deck, topic)
        read = [h("p", ", ".join(words))]
        if now and now.sure and len(now.words) > len(words):
            read.append(h("p.wl-note", f"Replaces a longer list, of {len(now.words):,} answers."))
        return [h("strong", topic), h("div", read)]


def _entry(label: str, **attributes: object) -> Markup:
    return h("label", h("span.wl-note", label), h("input", spellcheck="false", **attributes))
