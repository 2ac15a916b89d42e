"""The estimate is in memory from the first key of a topic until the lab has been at rest."""

import asyncio
import queue

import pytest

import wordlab
from wordlab.widgets import estimates
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.pane import parts_of


@pytest.fixture
def calls(tmp_path, monkeypatch):
    """What the lab asks of the estimate, from whichever thread."""
    monkeypatch.chdir(tmp_path)
    asked = queue.Queue()
    monkeypatch.setattr(estimates, "warm_up", lambda language: asked.put(f"load {language}"))
    monkeypatch.setattr(estimates, "release", lambda: asked.put("release"))
    monkeypatch.setattr(estimates, "give_back", lambda: None)
    return asked


def small_lab():
    return wordlab.lab(wordlab.load("kids").with_table(["Fruits", "Colours"]))


def test_typing_a_topic_loads_the_estimate(calls):
    async def type_a_topic():
        editor = next(part for part in parts_of(small_lab()) if isinstance(part, TableEditor))
        editor.do_begin_typing("topic")

    asyncio.run(type_a_topic())
    assert calls.get(timeout=60) == "load en"


def test_a_lab_at_rest_lets_the_estimate_go(calls, monkeypatch):
    monkeypatch.setattr(estimates, "RESTS_AFTER", 0)

    async def leave_it_alone():
        small_lab()
        return await asyncio.to_thread(calls.get, timeout=60)

    assert asyncio.run(leave_it_alone()) == "release"
