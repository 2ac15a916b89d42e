"""What holds for every test and notebook: an error in a widget's callback fails it."""

import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "wordlab", derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("wordlab")

# The lab shows an unexpected error as a banner, and writes it here. Kernels and servers inherit the setting.
_FOLDER = tempfile.TemporaryDirectory(prefix="wordlab-faults-")
FAULTS = Path(_FOLDER.name) / "faults.txt"
os.environ["WORDLAB_FAULT_LOG"] = str(FAULTS)


def pytest_configure(config):
    """nbval would look for its sanitiser in whichever folder pytest was started from."""
    config.option.nbval_sanitize_with = str(config.rootpath / config.option.nbval_sanitize_with)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    try:
        return (yield)
    finally:
        if FAULTS.exists():
            faults = FAULTS.read_text("utf-8")
            FAULTS.unlink()
            pytest.fail(f"A widget's callback raised:\n{faults}", pytrace=False)
