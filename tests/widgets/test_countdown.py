"""How long some work has left."""

from types import SimpleNamespace

from wordlab.widgets import countdown


def test_the_time_left_ignores_a_slow_start(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(countdown, "time", clock)
    left = countdown.Countdown()
    said = []
    for now, share in ((0, 0), (60, 0.1), (70, 0.5)):
        clock.monotonic = lambda now=now: now
        said.append(left.words(share))
    assert said == ["0%", "10%", "50%, about 12 s left"]
