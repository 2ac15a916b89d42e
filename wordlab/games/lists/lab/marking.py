"""Every sheet side by side: how the table marks a line, and what a marked round leaves as playtests."""

from collections.abc import Sequence
from itertools import pairwise

from markupsafe import Markup

from wordlab.core.kind import Move
from wordlab.core.playtests.rounds import Round, Said
from wordlab.core.profile import Profile
from wordlab.core.wording.catalogues import Catalogue
from wordlab.games.lists.engine.odds import odds_of
from wordlab.games.lists.engine.play import OneLetter
from wordlab.games.lists.engine.scoring import STANDING, Line, Spot, Verdict, shown, spelling_of
from wordlab.widgets.html import h
from wordlab.widgets.play.scene import seat_mark

WORDS_A_LINE = 2
CROWD = 6  # seats, from which there is no room for the lab's own answers
MOST_FURTHER = 2  # words of alliteration that picking an answer on paper can give it


def next_verdict(game: OneLetter, spot: Spot) -> list[Move]:
    """The moves that give an answer its next mark. Whoever wrote the same word gets the same."""
    answer = game.round.sheets[spot.seat][spot.line]
    if isinstance(answer, int):
        verdicts = [Verdict(), Verdict(shared=True), Verdict(accepted=False)]
        if game.rules["alliteration"]:
            verdicts += [Verdict(further=words) for words in range(1, MOST_FURTHER + 1)]
        seats = [spot.seat]
    else:
        is_shared = game.unjudged()[spot.seat][spot.line].result == "shared"
        verdicts = [Verdict(), Verdict(accepted=False), Verdict(shared=not is_shared)]
        seats = [seat for seat, sheet in game.round.sheets.items() if _is_same(game, sheet[spot.line], answer)]
    now = game.round.verdicts.get(spot, Verdict())
    following = dict(pairwise(verdicts))
    verdict = following.get(now, Verdict())
    return [{"name": "judge", "seat": seat, "line": spot.line, **verdict._asdict()} for seat in seats]


def _is_same(game: OneLetter, one: object, other: str) -> bool:
    if not isinstance(one, str):
        return False
    first, second = spelling_of(one, game.board), spelling_of(other, game.board)
    return first.letter == second.letter and first.key == second.key


def marks_table(game: OneLetter, people: Sequence[int], profile: Profile, live: bool, _: Catalogue) -> Markup:
    played = game.round
    with_hints = game.players < CROWD
    names = [
        h("th", seat_mark(seat), f" {name} +{points}")
        for seat, (name, points) in enumerate(zip(game.names, played.points))
    ]
    head = h("tr", h("th"), names, with_hints and h("th.wl-note", _("Other answers")))
    rows = []
    for number, topic in enumerate(played.topics):
        lines = [its_lines[number] for its_lines in played.lines]
        cells = [
            h("td", _mark(line, Spot(seat, number), played.letter, seat in people, live, _))
            for seat, line in enumerate(lines)
        ]
        hints = with_hints and h("td.wl-note", _other_answers(game, topic, lines, profile))
        rows.append(h("tr", h("th", f"{number + 1}. {topic}"), cells, hints))
    return h("table.ol-marks", h("thead", head), h("tbody", rows))


def _other_answers(game: OneLetter, topic: str, lines: Sequence[Line], profile: Profile) -> str:
    """The likeliest that nobody wrote."""
    odds = odds_of(game.deck, profile).of(topic).get(game.round.letter)
    if odds is None:
        return ""
    written = {spelling_of(str(line.answer), game.board).key for line in lines}
    others = [word for word in odds.words if spelling_of(word, game.board).key not in written]
    return ", ".join(others[:WORDS_A_LINE])


def _mark(line: Line, spot: Spot, letter: str, by_person: bool, live: bool, _: Catalogue) -> Markup:
    if line.result == "blank":
        return h("span.ol-mark", "–")
    on_paper = by_person and isinstance(line.answer, int)
    remarks = {
        "unique": "",
        "shared": _("shared"),
        "rejected": _("none") if on_paper else _("refused"),
        "repeated": _("used already"),
        "wrong-letter": _("wrong letter"),
    }
    remark = " ".join(filter(None, [remarks[line.result], f"+{line.points}" if line.points else ""]))
    content = h("span", shown(line.answer, letter)), h("small", remark)
    if not live or line.result == "wrong-letter":
        return h("span.ol-mark", content, cls=f"ol-{line.result}")
    return h("button.ol-mark", content, cls=f"ol-{line.result}", do="mark", args=spot._asdict(), repeat=True)


def rounds_played(game: OneLetter, seats: Sequence[int], round_id: str) -> tuple[Round, ...]:
    """A round for each of these seats' lines. An answer on paper is known by its letter alone."""
    played = game.round
    rounds = []
    for seat in seats:
        for number, (topic, line) in enumerate(zip(played.topics, played.lines[seat])):
            rounds.append(
                Round(
                    topic,
                    game.rules["seconds"],
                    game.board.spaces,
                    (played.letter,),
                    _said(line, played.letter),
                    typed=isinstance(line.answer, str),
                    id=f"{round_id}-{seat}-{number}",
                    cued=True,
                )
            )
    return tuple(rounds)


def _said(line: Line, letter: str) -> tuple[Said, ...]:
    if line.result in STANDING:
        return (Said(line.answer if isinstance(line.answer, str) else letter),)
    if line.result == "rejected" and isinstance(line.answer, str):
        return (Said(line.answer, accepted=False),)
    return ()
