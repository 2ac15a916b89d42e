"""Rounds, games and disputes as tables on screen."""

from collections.abc import Sequence

from markupsafe import Markup

from wordlab.core.answers.review import topics_of
from wordlab.core.answers.sources import answers_in, own_answers
from wordlab.core.deck import Deck
from wordlab.core.playtests.opinions import most_disputed
from wordlab.core.playtests.rounds import Playtests, Round, covered_in
from wordlab.widgets.html import h, join, table
from wordlab.words.phrases import counted, listed, shortened

MOST_LISTED = 100
MOST_TOPICS = 20
LEADING_WORDS = 5


def counts(playtests: Playtests) -> str:
    """12 rounds, 10 ratings and 1 game."""
    sizes = {"round": len(playtests.rounds), "rating": len(playtests.ratings), "game": len(playtests.games)}
    return listed(counted(size, thing) for thing, size in sizes.items() if size) or "nothing new"


def rounds_table(deck: Deck, playtests: Playtests, rounds: Sequence[Round], removable: bool = False) -> Markup:
    fun = {rating.id: f"{rating.fun:g}" for rating in playtests.ratings}
    rows = []
    shown = rounds[:MOST_LISTED]
    for played, covered in zip(shown, covered_in(shown, deck)):
        title = f"{played.topic} ({' '.join(played.needed)})" if played.cued else played.topic
        about = [h("strong", title), h("p.wl-note", _words(played))]
        remove = removable and _remove(played.id, "round")
        rows.append([about, f"{round(played.seconds, 1):g}", len(covered), fun.get(played.id), remove])
    header = ["Topic and words", "Seconds", "Spaces", "Fun", ""]
    return join(bool(rows) and table(header, rows), _more(len(rounds), "round"))


def games_table(deck: Deck, playtests: Playtests) -> Markup:
    rows = []
    for game in playtests.games[::-1][:MOST_LISTED]:
        version = "this one" if game.version == deck.version else game.version or "not known"
        rows.append([f"{game.minutes:g}", game.players, version, _remove(game.id, "game")])
    header = ["Minutes", "Players", "Version of the deck", ""]
    return join(bool(rows) and table(header, rows), _more(len(playtests.games), "game"))


def disputed_table(playtests: Playtests) -> Markup:
    topics = most_disputed(playtests.rounds).head(MOST_TOPICS)
    if topics.empty:
        return h("p.wl-note", "No word has been refused or argued over.")
    rows = [
        [[h("strong", topic), h("p.wl-note", shortened(words, 90))], f"{disputed:,} of {rounds:,}"]
        for topic, disputed, rounds, words in topics.itertuples(index=False)
    ]
    return table(["Most disputed topics", "Rounds with a dispute"], rows)


def learnt_table(before: Deck, after: Deck) -> Markup:
    """Each topic whose answers moved, with its likeliest ones before and after."""
    moved = [topic for topic in topics_of(after) if own_answers(before, topic) != own_answers(after, topic)]
    rows = []
    for topic in moved[:MOST_LISTED]:
        now = _leading(before, topic)
        learnt = _leading(after, topic)
        rows.append([h("strong", topic), now, h("span.wl-note", "The same still lead") if learnt == now else learnt])
    return join(table(["Topic", "Likeliest now", "After learning"], rows), _more(len(moved), "topic"))


def _leading(deck: Deck, topic: str) -> str:
    found = answers_in(deck, topic)
    return ", ".join(found.words[:LEADING_WORDS]) if found else "None known"


def _remove(id: str, thing: str) -> Markup:
    return h("button.wl-close", "×", do="remove", args={"id": id}, title=f"Remove this {thing}")


def _more(number: int, thing: str) -> Markup | None:
    return h("p.wl-note", f"And {counted(number - MOST_LISTED, f'more {thing}')}.") if number > MOST_LISTED else None


def _words(played: Round) -> Markup:
    """Those that did not stand are struck through."""
    stood = set(played.words())
    words = [said.word if said.word in stood else h("s", said.word) for said in played.said]
    return Markup(", ").join(words or ["No words"])
