"""Long work in a process of its own."""

import queue
import time
from functools import partial

import wordlab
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
