"""The board on screen: tiles, planes, dice, and what can be done with each space."""

from itertools import pairwise
from typing import Any

from markupsafe import Markup

from wordlab.games.routes.engine.tables import FACES
from wordlab.games.routes.lab import pieces
from wordlab.games.routes.lab.marks import At, Marks, at_of
from wordlab.games.routes.lab.pieces import TOWARD, Point, edge_point, midway, stroke
from wordlab.widgets.html import classes, h

PARKED = -17, -49  # where a plane stands at an airport, clear of its code
CLOSE_UP = 7.4  # the spaces in view when following the play
SECONDS_A_SPACE = 0.16


class Sky:
    """One view of the game, drawn as SVG."""

    def __init__(self, marks: Marks) -> None:
        self.marks, self.view, self.dropping = marks, marks.view, marks.game.dropping
        self.airports, self.mover = marks.airports, marks.mover
        self.sides = {at: route["paths"] for at, route in marks.routes.items()}

    def drawing(self) -> Markup:
        view, marks = self.view, self.marks
        changed, homes = set(map(at_of, view["changed"])), [at_of(player["home"]) for player in view["players"]]
        routes = [
            self._space(at, self._route(at, side, at in changed), cls="ar-route") for at, side in self.sides.items()
        ]
        here = at_of(self.mover)
        lit = [h("path.ar-open", d=self.line([here, *path])) for path in marks.flights.values()]
        glow = [h("rect.ar-glow", style=_moved(_centre(at)), **_SQUARE) for at in marks.flights if at in self.airports]
        trail = len(view["flown"]) > 1 and h(
            "path.ar-trail", d=self.line(list(map(at_of, view["flown"]))), style=_colour(view["to_move"] or 0)
        )
        layers = [
            routes,
            [glow, lit, trail],
            [self._airport(at, airport, homes) for at, airport in self.airports.items()],
            [
                self._space(at, h("rect.ar-slot", **_SQUARE), h("g.ar-ghost", marks.piece), cls="ar-offer")
                for at in marks.spaces
            ],
            [
                self._space(at_of(die), h("g.ar-closed", h("rect", **_SQUARE), pieces.die(die["pips"])))
                for die in view["dice"]
            ],
            [self._destination(at, here) for at in marks.flights if at in self.airports],
            [self._plane(seat, player) for seat, player in enumerate(view["players"])],
            [self._hint(here)],
            [marks.cursor and h("path.ar-cursor", d=_CORNERS, style=_moved(_centre(marks.cursor)))],
        ]
        table = h("g.ar-table", [h("g", layer) for layer in layers], style=self._camera())
        return h("svg.ar-sky", table, viewBox="-500 -500 1000 1000", role="img", aria_label="The board")

    def _camera(self) -> str:
        """Fit the whole table, however far it has grown, or follow the play."""
        rows, columns = zip(*self.sides, *self.airports, *self.marks.spaces)
        span = max(max(rows) - min(rows) + 1.7, max(columns) - min(columns) + 1.5, CLOSE_UP)
        middle = [(max(along) + min(along)) / 2 for along in (rows, columns)]
        middle[0] -= 0.12  # planes stand above their airports
        if self.marks.close_up and not self.view["over"]:
            slack, focus = (span - CLOSE_UP) / 2, self.marks.cursor or at_of(self.mover)
            middle, span = [min(max(f, m - slack), m + slack) for f, m in zip(focus, middle)], CLOSE_UP
        return f"transform: scale({10 / span:.4f}) translate({-100 * middle[1]:.0f}px, {-100 * middle[0]:.0f}px)"

    def _space(self, at: At, *content: Any, **attributes: Any) -> Markup:
        place = "translate({} {})".format(*_centre(at))
        return h("g", content, transform=place, do="space", args={"at": at}, data_at=f"{at[0]},{at[1]}", **attributes)

    def _route(self, at: At, side: str, changed: bool) -> Markup:
        if not changed:
            return pieces.route(side)
        # A new id makes a new element, which plays its animation again.
        return h(
            "g.ar-turned",
            pieces.route(side),
            h("rect.ar-changed", **_SQUARE),
            id=f"ar{at[0]}_{at[1]}{side.replace(' ', '')}",
        )

    def _airport(self, at: At, airport: dict[str, Any], homes: list[At]) -> Markup:
        tags, owner = "".join(airport["tags"]), airport["controlled_by"]
        about = [f"{airport['code']} {airport['name']}, runway {airport['runway']}", airport["word"].upper()]
        about.append("" if self.dropping else f"{airport['stack']} in the stack")
        drawing = [
            h("title", " · ".join(filter(None, about))),
            pieces.airport(airport["code"], airport["runway"], tags, airport["stack"], self.dropping),
        ]
        if at in homes:
            seat = homes.index(at) if homes.count(at) == 1 else None
            house = (
                h("path", d="M-49 47V27L-35 14L-21 27V47Z"),
                h("text", "" if seat is None else seat + 1, x=-35, y=44),
            )
            drawing.append(
                h(
                    "g.ar-home",
                    h("rect", x=-46, y=-46, width=92, height=92, rx=14),
                    h("g", house, transform="translate(-14 8)"),
                    style=_colour(seat),
                )
            )
        visitor = next((seat for seat, player in enumerate(self.view["players"]) if at_of(player) == at), None)
        served = airport["at"] in self.view["served"] and not self.dropping
        bare = owner is None and not (tags or self.dropping)
        state = classes(
            {
                "ar-controlled": owner is not None,
                "ar-bare": bare,
                "ar-served": served,
                "ar-visited": visitor is not None,
            }
        )
        return self._space(at, drawing, cls=f"ar-airport {state}", style=_colour(visitor if owner is None else owner))

    def _destination(self, at: At, here: At) -> Markup:
        """A ring round an airport in reach, and the way there for as long as it is pointed at."""
        number = self.marks.numbered.index(at) + 1 if at in self.marks.numbered else None
        badge = number and h(
            "g.ar-number",
            h("circle", r=17),
            h("text", number, y=9),
            transform=f"translate({38 if at == here else -33} -41)",
        )
        ring = self._space(
            at,
            h("title", f"Fly to {self.airports[at]['code']}"),
            h("rect.ar-ring", x=-48, y=-48, width=96, height=96, rx=16),
            badge,
        )
        way = h("path.ar-way", d=self.line([here, *self.marks.flights[at]]))
        return h("g.ar-reach", way, ring, cls=classes({"ar-pointed": at == self.marks.cursor and at != here}))

    def _plane(self, seat: int, player: dict[str, Any]) -> Markup:
        at, heading = at_of(player), player["heading"]
        if at in self.airports:
            ahead = sum(at_of(other) == at for other in self.view["players"][:seat])
            spot, angle = (_centre(at)[0] + PARKED[0] + 34 * ahead, _centre(at)[1] + PARKED[1]), -35.0
        else:
            leaves = FACES[self.sides[at]][heading ^ 2]
            spot, angle = (
                midway(_centre(at), heading ^ 2, leaves),
                90.0 * (heading - 1) + 45 * ((leaves - heading + 1) % 4 - 1),
            )
        moving, leg = seat == self.view["to_move"], self.marks.leg
        flight = ""
        if moving and leg:
            seconds = 0.2 + SECONDS_A_SPACE * len(leg)
            flight = f"--ar-path: path('{self.line(leg, parked=True)}'); --ar-time: {seconds:.2f}s; "
        token = h("circle.ar-beacon", r=36), h("circle.ar-token", r=29), h("circle", cx=-25, cy=-17, r=13)
        number = h("g.ar-pilot", token, h("text", seat + 1, x=-25, y=-10), style=_moved(spot))
        body = h("g", h("path.ar-body", d=pieces.PLANE), style=f"{_moved(spot)} rotate({angle}deg)")
        state = classes({"ar-flying": bool(flight), "ar-mover": moving, "ar-grounded": player["grounded"]})
        return h(
            "g.ar-plane",
            number,
            body,
            cls=state,
            style=flight + _colour(seat),
            id=f"ar-plane{seat}-{at[0]}_{at[1]}-{len(self.view['flown']) * moving}",
        )

    def _hint(self, here: At) -> Markup | None:
        move = self.marks.hint
        if "path" in move:
            return h("path.ar-hint", d=self.line([here, *map(at_of, move["path"])]))
        if "at" not in move:
            return None
        face = "paths" in move and h("g", pieces.route(move["paths"]), opacity=0.85)
        return h(
            "g",
            face,
            h("rect.ar-hint", **_SQUARE),
            transform="translate({} {})".format(*_centre(at_of(move))),
            pointer_events="none",
        )

    def line(self, cells: list[At], parked: bool = False) -> str:
        """A flight through these spaces as an SVG path, from where the plane stands to where it stops."""
        ways = [TOWARD.index((b[1] - a[1], b[0] - a[0])) for a, b in pairwise(cells)]
        commands = []
        for n, at in enumerate(cells):
            centre, first, last = _centre(at), n == 0, n == len(ways)
            if at in self.airports:
                x, y = (centre[0] + PARKED[0], centre[1] + PARKED[1]) if first or last else centre
                if parked:
                    commands.append(f"{'M' if first else 'L'}{x} {y}")
                if not last:  # a drawn line skips the airport, so that its code can be read
                    commands.append("{}{} {}".format("L" if parked else "M", *edge_point(centre, ways[n])))
                continue
            face = FACES[self.sides[at]]
            entered = face[ways[0]] if first else ways[n - 1] ^ 2
            middle = midway(centre, entered, face[entered])
            commands += ["M{} {}".format(*middle)] if first else []
            commands.append(stroke(entered, face[entered], middle if last else edge_point(centre, face[entered])))
        return "".join(commands)


_SQUARE: dict[str, Any] = {"x": -46, "y": -46, "width": 92, "height": 92, "rx": 9}
_CORNERS = "M-53-27V-53H-27M27-53H53V-27M53 27V53H27M-27 53H-53V27"


def _centre(at: At) -> Point:
    return 100 * at[1], 100 * at[0]


def _moved(point: Point) -> str:
    return f"transform: translate({point[0]}px, {point[1]}px)"


def _colour(seat: int | None) -> str:
    return "" if seat is None else f"--ar-seat: var(--wl-seat-{seat})"
