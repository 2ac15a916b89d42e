"""A seed gives the same games on one core, on two, and on a real Dask cluster."""

import os

import joblib
import psutil
import pytest

import wordlab


def test_jobs_never_change_the_games(sprint, everyday):
    for deck, games in ((sprint, 45), (everyday, 4100), (wordlab.load("pantig"), 25)):
        assert wordlab.simulate(deck, games, jobs=2).games.equals(wordlab.simulate(deck, games).games)


def test_cancelling_several_jobs_keeps_the_first_games(sprint, cancel_after):
    kept = wordlab.simulate(sprint, 5000, jobs=2, progress=cancel_after(2))
    assert 0 < len(kept.games) < 500
    assert kept.games.equals(wordlab.simulate(sprint, len(kept.games)).games)


@pytest.fixture(scope="module")
def client():
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with (
        pytest.importorskip("dask").config.set({"distributed.comm.timeouts.connect": "8s"}),  # on a lost worker
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        cluster.get_client() as client,
    ):
        yield client


def tasks_run(client):
    return sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


@pytest.mark.parametrize(
    "call",
    [
        lambda deck: wordlab.simulate(deck, 40).games,
        lambda deck: wordlab.compare(deck, deck.with_rules(goal=3), 20),
        lambda deck: wordlab.sweep(deck, {"goal": [1, 2]}, 20),
        lambda deck: wordlab.tune(deck, {"turns": (16, 30)}, change="rules", games=20, budget=1).after,
    ],
    ids=["simulate", "compare", "sweep", "tune"],
)
def test_the_same_call_runs_on_a_cluster_with_jobs_left_alone(client, sprint, call):
    before = tasks_run(client)
    with joblib.parallel_config(backend="dask"):
        found = call(sprint)
    assert tasks_run(client) > before
    assert found.equals(call(sprint))


def test_a_run_survives_a_worker_that_ends_midway(client, sprint):
    workers = client.run(os.getpid)
    ended = []

    def end_a_worker(share):
        if share > 0.2 and not ended:
            address, pid = next(iter(workers.items()))
            psutil.Process(pid).kill()
            ended.append(address)

    with joblib.parallel_config(backend="dask"):
        run = wordlab.simulate(sprint, 1500, progress=end_a_worker)
    assert ended[0] not in client.nthreads()
    assert run.complete
    assert run.games.equals(wordlab.simulate(sprint, 1500).games)
