import pytest

from wordlab.words import answers, kept
from wordlab.words.kept import Estimate

GUESS = Estimate(("bell", "rope"), (0.5, 0.25), 0.3, ("Things in a church",))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(kept, "folder", lambda: tmp_path / "estimates")
    monkeypatch.setattr(answers, "_known", {})
    return tmp_path / "estimates"


def test_a_kept_estimate_is_not_made_again():
    kept.keep("Things in a belfry", GUESS)
    found = answers.find_answers("Things in a belfry")
    assert (found.words, found.shares, found.trust, found.stand_ins) == GUESS


def test_another_version_does_not_use_it_and_old_versions_go(monkeypatch, folder):
    for version in "abcde":
        monkeypatch.setattr(kept, "_version", lambda version=version: version)
        assert kept.kept("Things in a belfry") is None
        kept.keep("Things in a belfry", GUESS)
    assert len(list(folder.iterdir())) == kept.MOST_VERSIONS


@pytest.mark.parametrize("damage", ["", '[["bell"], [0.5', "3"])
def test_a_damaged_file_is_passed_over(folder, damage):
    kept.keep("Things in a belfry", GUESS)
    next(folder.glob("*/*")).write_text(damage)
    assert kept.kept("Things in a belfry") is None


def test_a_folder_that_cannot_be_written_costs_only_time(folder):
    folder.write_text("A file is in the way.")
    kept.keep("Things in a belfry", GUESS)
    assert kept.kept("Things in a belfry") is None
