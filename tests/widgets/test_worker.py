"""Long work in a process of its own."""

import asyncio
import queue
import time
from functools import partial
from unittest.mock import Mock

import wordlab
from wordlab.experiments.progress import sketch
from wordlab.widgets.glimpse import Glimpse
from wordlab.widgets.notices import Notices
from wordlab.widgets.work import LongWork
from wordlab.widgets.worker import Worker


def test_a_worker_hands_back_results_errors_and_its_own_death(animals):
    def outcome(work, then=lambda worker: None):
        reports, worker = queue.Queue(), Worker.take()
        worker.run(work, lambda *report: report[0] == "progress" or reports.put(report))
        then(worker)
        return reports.get(timeout=120)

    event, run = outcome(partial(wordlab.simulate, animals, 10**7), Worker.cancel)
    assert (event, run.complete) == ("done", False)
    assert "games cannot be 0" in str(outcome(partial(wordlab.simulate, animals, 0))[1])
    assert "stopped before" in str(outcome(lambda progress: time.sleep(100), Worker.kill)[1])


def test_a_glimpse_shows_the_first_games_of_the_very_run_and_goes_no_further(animals, monkeypatch):
    monkeypatch.setattr("wordlab.experiments.progress.FIRST_SKETCH", 0)
    shown = []
    glimpse = Glimpse(partial(wordlab.simulate, animals, 100_000, seed=3), shown.append)
    glimpse.run()
    [run] = shown
    assert 0 < glimpse.share == len(run.games) / 100_000 < 1
    assert run.games.equals(wordlab.simulate(animals, len(run.games), seed=3).games)


def test_a_glimpse_that_is_stopped_or_fails_shows_nothing(animals):
    shown = []
    stopped = Glimpse(partial(wordlab.simulate, animals, 100), shown.append)
    stopped.stop()
    stopped.run()
    Glimpse(partial(wordlab.simulate, animals, 0), shown.append).run()
    assert shown == []


def test_a_new_workers_figures_follow_the_glimpse_only_once_they_rest_on_as_many_games(monkeypatch):
    worker = Mock(is_new=True)
    monkeypatch.setattr(Worker, "take", lambda: worker)
    monkeypatch.setattr(Glimpse, "start", Glimpse.run)

    def experiment(progress, jobs=1):
        progress(0.3)
        sketch(progress, lambda: "glimpse", at_once=True)

    async def watch():
        shown = []
        LongWork(Notices()).watch("Playing", shown.append, experiment)
        report = worker.run.call_args.args[1]
        for news in [("progress", 0.1), ("sketch", "fewer"), ("progress", 0.5), ("sketch", "more"), ("done", "all")]:
            report(*news)
        await asyncio.sleep(0)
        return shown

    assert asyncio.run(watch()) == ["glimpse", "more", "all"]
