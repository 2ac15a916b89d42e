"""Outlines as SVG paths, with y growing downwards. Icons are centred on 0 and about 20 across."""

import math
from collections.abc import Iterable

Point = tuple[float, float]


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"M{x:.2f} {y:.2f}h{width:.2f}v{height:.2f}h{-width:.2f}Z"
    r = f"{radius:.2f}"
    across, down = width - 2 * radius, height - 2 * radius
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{x + radius:.2f} {y:.2f}h{across:.2f}{arc} {r} {r}v{down:.2f}{arc} -{r} {r}"
        f"h{-across:.2f}{arc} -{r} -{r}v{-down:.2f}{arc} {r} -{r}Z"
    )


def square(x: float, y: float, side: float, radius: float = 0) -> str:
    """A square round a centre."""
    return box(x - side / 2, y - side / 2, side, side, radius)


def circle(x: float, y: float, radius: float) -> str:
    r = round(radius, 2)
    return f"M{x - r:.2f} {y:.2f}a{r} {r} 0 0 1 {2 * r} 0a{r} {r} 0 0 1 {-2 * r} 0Z"


def line(*points: Point) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(*points) + "Z"


def diamond(x: float, y: float, radius: float) -> str:
    return polygon([(x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)])


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point so many degrees clockwise from twelve o'clock."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def sector(x: float, y: float, radius: float, start: float, end: float) -> str:
    """A slice of a circle, between two angles as `around` takes them."""
    end_x, end_y = around(x, y, radius, end)
    long_way = int(end - start > 180)
    arc = f"A{radius:.2f} {radius:.2f} 0 {long_way} 1 {end_x:.2f} {end_y:.2f}"
    return line((x, y), around(x, y, radius, start)) + arc + "Z"


def chequers(x: float, y: float, columns: int, rows: int, side: float) -> str:
    dark = ((column, row) for column in range(columns) for row in range(rows) if (column + row) % 2 == 0)
    return "".join(box(x + column * side, y + row * side, side, side) for column, row in dark)


def pips(number: int) -> str:
    """The spots of a die's face."""
    pairs = [(-5, 5), (5, 5), (5, 0)][: number // 2]
    spots = [*pairs, *((-x, -y) for x, y in pairs)]
    if number % 2:
        spots.append((0, 0))
    return "".join(circle(x, y, 2.9 if number == 1 else 2.05) for x, y in spots)


STAR = polygon(around(0, 0.8, 5 if n % 2 else 10.5, 36 * n) for n in range(10))
ARROW = "M-8 -2.2H1V-6.5L9 0L1 6.5V2.2H-8Z"
HAND = (
    box(-6.4, -7.6, 2.9, 11, 1.45)
    + box(-2.9, -10, 2.9, 13, 1.45)
    + box(0.6, -9, 2.9, 12, 1.45)
    + box(4.1, -6, 2.9, 10, 1.45)
    + "M-6.4 0H7V4C7 8 4.5 10 0.5 10"
    "C-3 10 -4.8 8.8 -6.4 6.4L-10 1C-11 -0.8 -8.8 -2.2 -7.6 -0.7L-6.4 0.9Z"
)
PLANE = (
    "M0 -10C1.1 -10 1.5 -8.4 1.5 -7V-3.2L10 2.2V4.2L1.5 1.6V6.2L4 8.3V9.8L0 8.7L-4 9.8V8.3L-1.5 6.2V1.6"
    "L-10 4.2V2.2L-1.5 -3.2V-7C-1.5 -8.4 -1.1 -10 0 -10Z"
)
CLOUD = box(-10, 0, 20, 6, 3) + circle(-3.5, 0.5, 3.8) + circle(2, -0.8, 5)
