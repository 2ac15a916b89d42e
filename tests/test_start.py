import runpy
import sys
from pathlib import Path

import pytest

START = runpy.run_path(str(Path(__file__).parents[1] / "start.py"))
NO_VERSION = "ERROR: No matching distribution found for cryptography"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (NO_VERSION, "no ready-made build"),
        (f"Retrying after connection broken by 'NewConnectionError'\n{NO_VERSION}", "internet connection"),
        (f"SSLError(CERTIFICATE_VERIFY_FAILED)\n{NO_VERSION}", "secure connections"),
        ("ERROR: Could not install packages: [Errno 28] No space left on device", "disk is full"),
        ("Command '['python', '-m', 'ensurepip']' returned non-zero exit status 1.", "python3-venv"),
        ("Collecting numpy\nERROR: Something new", "ERROR: Something new"),
    ],
)
def test_a_failed_set_up_names_its_real_cause(said, cause):
    with pytest.raises(START["SetUpError"]) as failure:
        START["run"]([sys.executable, "-c", f"import sys; sys.exit({said!r})"])
    assert cause in START["cause_of"](str(failure.value))
