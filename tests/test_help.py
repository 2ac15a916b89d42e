"""`help()` on any public name gives an example, and the example runs."""

import doctest
import inspect
import socket

import pytest

import wordlab
from wordlab.core import registry


def with_its_methods(thing):
    members = vars(thing).items() if inspect.isclass(thing) else ()
    return [thing, *(member for name, member in members if inspect.isfunction(member) and not name.startswith("_"))]


@pytest.mark.parametrize("name", wordlab.__all__)
def test_a_public_name_has_an_example_that_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(registry, "_REGISTERED", dict(registry._REGISTERED))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("An example must connect to nothing."))
    thing = getattr(wordlab, name)
    assert ">>> " in (thing.__doc__ or "")
    for part in with_its_methods(thing):
        # A reader has imported wordlab, and nothing from the module that the example stands in.
        example = doctest.DocTestParser().get_doctest(part.__doc__ or "", {"wordlab": wordlab}, name, None, None)
        report = []
        outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example, out=report.append)
        assert not outcome.failed, "".join(report)
