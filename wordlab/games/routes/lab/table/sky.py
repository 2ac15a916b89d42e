"""The board on screen: tiles, planes, dice, and what can be done with each space."""

from itertools import pairwise

from markupsafe import Markup

from wordlab.games.routes.engine.spaces import EAST, OPPOSITE, Edge
from wordlab.games.routes.engine.tables import FACES, NO_PATH, Face
from wordlab.games.routes.engine.views import Data
from wordlab.games.routes.lab import pieces
from wordlab.games.routes.lab.pieces import TOWARD, Point, stroke
from wordlab.games.routes.lab.table.marks import At, Marks, Pointer, at_of
from wordlab.widgets.html import classes, h

# A plane at an airport is small, and keeps to the corner: clear of the code, and of the tag on the tile above.
PARKED = (-20, -39)
PARKED_SIZE = 0.68
PARKED_APART = 15
PARKED_ANGLE = -35  # degrees
MARGIN = 1.5  # spaces: the last tile itself, and a quarter on each side
CLOSE_UP = 7.4  # the spaces in view when following the play
SECONDS_A_SPACE = 0.16
SECONDS_TO_TAKE_OFF = 0.2

_SQUARE = {"x": -46, "y": -46, "width": 92, "height": 92, "rx": 9}
_CORNERS = "M-53-27V-53H-27M27-53H53V-27M53 27V53H27M-27 53H-53V27"
_HOUSE = "M-49 47V27L-35 14L-21 27V47Z"


class Sky:
    """One moment of the game, drawn as SVG."""

    def __init__(self, marks: Marks, pointer: Pointer) -> None:
        self.marks = marks
        self.pointer = pointer
        self.view = marks.view
        self.here = at_of(marks.mover)
        self.planes = [at_of(player) for player in self.view["players"]]
        self.homes = [at_of(player["home"]) for player in self.view["players"]]

    def drawing(self) -> Markup:
        marks = self.marks
        _ = marks.catalogue
        layers = [
            [self._route(at, route) for at, route in marks.routes.items()],
            [h("rect.ar-glow", style=_moved(_centre(at)), **_SQUARE) for at in marks.in_reach],
            [h("path.ar-open", d=self._line([self.here, *path])) for path in marks.flights.values()],
            self._trail(),
            [self._airport(at, airport) for at, airport in marks.airports.items()],
            [self._offer(at) for at in marks.spaces],
            [self._die(die) for die in self.view["dice"]],
            [self._destination(at) for at in marks.in_reach],
            [self._plane(seat, player) for seat, player in enumerate(self.view["players"])],
            self._hint(),
            self._cursor(),
        ]
        table = h("g.ar-table", [h("g", layer) for layer in layers], style=self._camera())
        return h("svg.ar-sky", table, viewBox="-500 -500 1000 1000", role="img", aria_label=_("The board"))

    def _camera(self) -> str:
        """Fit the whole table, however far it has grown, or follow the play."""
        rows, columns = zip(*self.marks.routes, *self.marks.airports, *self.marks.spaces)
        height = max(rows) - min(rows) + MARGIN
        width = max(columns) - min(columns) + MARGIN
        span = max(height, width, CLOSE_UP)
        row = (max(rows) + min(rows)) / 2
        column = (max(columns) + min(columns)) / 2
        if self.pointer.close_up and not self.view["over"]:
            slack = (span - CLOSE_UP) / 2
            focus_row, focus_column = self.pointer.cursor or self.here
            row = min(max(focus_row, row - slack), row + slack)
            column = min(max(focus_column, column - slack), column + slack)
            span = CLOSE_UP
        return f"transform: scale({10 / span:.4f}) translate({-100 * column:.0f}px, {-100 * row:.0f}px)"

    # Tiles

    def _route(self, at: At, route: Data) -> Markup:
        drawing = pieces.route(route["paths"])
        if route["at"] in self.view["changed"]:
            # A new id makes a new element, which plays its animation again.
            name = f"ar{at[0]}_{at[1]}{route['paths'].replace(' ', '')}"
            drawing = h("g.ar-turned", drawing, h("rect.ar-changed", **_SQUARE), id=name)
        return _space(at, drawing, cls="ar-route", repeat=self.view["phase"] == "change")

    def _airport(self, at: At, airport: Data) -> Markup:
        dropping = self.marks.game.dropping
        tags = "".join(airport["tags"])
        owner = airport["controlled_by"]
        visitor = self.planes.index(at) if at in self.planes else None
        state = {
            "ar-airport": True,
            "ar-controlled": owner is not None,
            "ar-bare": owner is None and not tags and not dropping,
            "ar-served": airport["at"] in self.view["served"] and not dropping,
            "ar-visited": visitor is not None,
        }
        drawing = pieces.airport(airport["code"], airport["runway"], tags, airport["stack"], dropping)
        colour = _colour(visitor if owner is None else owner)
        return _space(at, h("title", self._about(airport)), drawing, self._home(at), cls=classes(state), style=colour)

    def _about(self, airport: Data) -> str:
        _ = self.marks.catalogue
        name = _("{code} {name}, runway {runway}", code=airport["code"], name=airport["name"], runway=airport["runway"])
        if self.marks.game.dropping:
            detail = self.marks.word_at(airport)
        else:
            detail = _.plural("{n} tag in the stack", "{n} tags in the stack", airport["stack"])
        return f"{name} · {detail}" if detail else name

    def _home(self, at: At) -> Markup | None:
        """A house with its seat's number, or with none if all share it."""
        if at not in self.homes:
            return None
        seat = self.homes.index(at) if self.homes.count(at) == 1 else None
        number = h("text", "" if seat is None else seat + 1, x=-35, y=44)
        house = h("g", h("path", d=_HOUSE), number, transform="translate(-14 8)")
        return h("g.ar-home", h("rect", x=-46, y=-46, width=92, height=92, rx=14), house, style=_colour(seat))

    def _die(self, die: Data) -> Markup:
        return _space(at_of(die), h("g.ar-closed", h("rect", **_SQUARE), pieces.die(die["pips"])))

    # What is lit up

    def _offer(self, at: At) -> Markup:
        """A dashed space, where the card or the die may go."""
        ghost = h("g.ar-ghost", self.pointer.piece(self.view))
        return _space(at, h("rect.ar-slot", **_SQUARE), ghost, cls="ar-offer")

    def _destination(self, at: At) -> Markup:
        """A ring round an airport in reach, and the way there for as long as it is pointed at."""
        _ = self.marks.catalogue
        title = h("title", _("Fly to {code}", code=self.marks.airports[at]["code"]))
        ring = h("rect.ar-ring", x=-48, y=-48, width=96, height=96, rx=16)
        way = h("path.ar-way", d=self._line([self.here, *self.marks.flights[at]]))
        pointed = at == self.pointer.cursor and at != self.here
        return h("g.ar-reach", way, _space(at, title, ring, self._number(at)), cls="ar-pointed" if pointed else "")

    def _number(self, at: At) -> Markup | None:
        if at not in self.marks.numbered:
            return None
        number = h("text", self.marks.numbered.index(at) + 1, y=9)
        x = 38 if at == self.here else -33
        return h("g.ar-number", h("circle", r=17), number, transform=f"translate({x} -37)")

    def _trail(self) -> Markup | None:
        """The flight so far this turn."""
        return h("path.ar-trail", d=self._line(self.marks.flown)) if len(self.marks.flown) > 1 else None

    def _hint(self) -> Markup | None:
        move = self.marks.hint
        if "path" in move:
            return h("path.ar-hint", d=self._line([self.here, *map(at_of, move["path"])]))
        if "at" not in move:
            return None
        face = "paths" in move and h("g", pieces.route(move["paths"]), opacity=0.85)
        there = f"translate({_centre(at_of(move))})"
        return h("g", face, h("rect.ar-hint", **_SQUARE), transform=there, pointer_events="none")

    def _cursor(self) -> Markup | None:
        at = self.pointer.cursor
        return h("path.ar-cursor", d=_CORNERS, style=_moved(_centre(at))) if at else None

    # Planes

    def _stance(self, seat: int, player: Data) -> tuple[str, int]:
        """The style that puts a plane in its place, and the angle of its nose in degrees."""
        at = at_of(player)
        if at in self.marks.airports:
            earlier_planes = self.planes[:seat].count(at)
            spot = _centre(at).moved(*PARKED).moved(PARKED_APART * earlier_planes, 0)
            return f"{_moved(spot)} scale({PARKED_SIZE})", PARKED_ANGLE
        heading = player["heading"]
        leaves = self._face(at)[OPPOSITE[heading]]
        spot = _centre(at).midway(OPPOSITE[heading], leaves)
        bank = (leaves - heading + 1) % 4 - 1  # to the left, neither way, or to the right
        return _moved(spot), 90 * (heading - EAST) + 45 * bank

    def _plane(self, seat: int, player: Data) -> Markup:
        at = at_of(player)
        stance, angle = self._stance(seat, player)
        token = h("circle.ar-beacon", r=36), h("circle.ar-token", r=29), h("circle", cx=-30, cy=6, r=16)
        pilot = h("g.ar-pilot", token, h("text", seat + 1, x=-30, y=15), style=stance)
        body = h("g", h("path.ar-body", d=pieces.PLANE), style=f"{stance} rotate({angle}deg)")

        moving = seat == self.view["to_move"]
        flight = self._flight() if moving else ""
        state = classes({"ar-flying": bool(flight), "ar-mover": moving, "ar-grounded": player["grounded"]})
        name = f"ar-plane{seat}-{at[0]}_{at[1]}-{len(self.marks.flown) if moving else 0}"
        return h("g.ar-plane", pilot, body, cls=state, style=flight + _colour(seat), id=name)

    def _flight(self) -> str:
        """The style that flies a plane along the leg just made."""
        leg = self.pointer.leg
        if not leg:
            return ""
        seconds = SECONDS_TO_TAKE_OFF + SECONDS_A_SPACE * len(leg)
        return f"--ar-path: path('{self._line(leg, unbroken=True)}'); --ar-time: {seconds:.2f}s; "

    def _line(self, spaces: list[At], unbroken: bool = False) -> str:
        """A flight as an SVG path. Unless it is `unbroken` it skips airports, so that their codes can be read."""
        headings = [TOWARD.index((to[1] - at[1], to[0] - at[0])) for at, to in pairwise(spaces)]
        commands = []
        for at, onto, onward in zip(spaces, [NO_PATH, *headings], [*headings, NO_PATH]):
            if at in self.marks.airports:
                commands.append(_through_airport(at, onto, onward, unbroken))
            else:
                commands.append(self._over_route(at, onto, onward))
        return "".join(commands)

    def _over_route(self, at: At, onto: Edge, onward: Edge) -> str:
        """With no heading onto it, the flight starts in the middle of the tile's path; with none onward, it ends."""
        centre = _centre(at)
        face = self._face(at)
        entered = face[onward] if onto == NO_PATH else OPPOSITE[onto]
        leaves = face[entered]
        middle = centre.midway(entered, leaves)
        start = f"M{middle}" if onto == NO_PATH else ""
        end = middle if onward == NO_PATH else centre.toward(leaves)
        return start + stroke(entered, leaves, end)

    def _face(self, at: At) -> Face:
        return FACES[self.marks.routes[at]["paths"]]


def _through_airport(at: At, onto: Edge, onward: Edge, unbroken: bool) -> str:
    """A flight starts and ends where planes park."""
    centre = _centre(at)
    if not unbroken:
        return "" if onward == NO_PATH else f"M{centre.toward(onward)}"
    parked = centre.moved(*PARKED)
    if onward == NO_PATH:
        return f"L{parked}"
    arrival = f"M{parked}" if onto == NO_PATH else f"L{centre}"
    return f"{arrival}L{centre.toward(onward)}"


def _space(at: At, *content: object, **attributes: object) -> Markup:
    """Something on a space, which a click or a tap picks."""
    there = f"translate({_centre(at)})"
    return h("g", content, transform=there, do="space", args={"at": at}, data_at=f"{at[0]},{at[1]}", **attributes)


def _centre(at: At) -> Point:
    row, column = at
    return Point(100 * column, 100 * row)


def _moved(point: Point) -> str:
    return f"transform: translate({point.x:.1f}px, {point.y:.1f}px)"


def _colour(seat: int | None) -> str:
    return "" if seat is None else f"--ar-seat: var(--wl-seat-{seat})"
