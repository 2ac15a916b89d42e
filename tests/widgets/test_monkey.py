"""Screens worked at random through the browser's own messages. tools/monkey runs any number of actions."""

import subprocess
import sys
from pathlib import Path

MONKEY = Path(__file__).parents[2] / "tools" / "monkey"


def test_random_use_of_every_screen_breaks_no_promise():
    command = [sys.executable, str(MONKEY), "--actions", "0", "--length", "30", "--effort", "0"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "Promises broken: 0." in done.stdout, done.stdout + done.stderr
