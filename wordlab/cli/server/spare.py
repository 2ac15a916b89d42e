"""One kernel process that is started ahead of need, so that a page does not wait for Python."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence

from jupyter_client.launcher import launch_kernel

KERNEL = "wordlab.cli.server.kernel"
# -P keeps the current folder off the path, so that no file in it stands in for a library.
_COMMAND = [sys.executable, "-P", "-m", KERNEL, "--spare"]


class Spare:
    """It ends by itself when the server does, because its input closes."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def __deepcopy__(self, memo: object) -> "Spare":
        """Jupyter copies its settings, and there is only one process."""
        return self

    def prepare(self) -> None:
        if self._process is None or self._process.poll() is not None:
            self._process = launch_kernel(_COMMAND, stdin=subprocess.PIPE)

    def hand_over(
        self, arguments: Sequence[str], environment: Mapping[str, str], folder: str
    ) -> "subprocess.Popen[bytes]":
        """Make it the kernel with these arguments."""
        self.prepare()
        process = self._process
        self._process = None
        assert process and process.stdin
        job = {"arguments": list(arguments), "environment": dict(environment), "folder": os.fspath(folder)}
        with process.stdin as orders:
            orders.write(json.dumps(job).encode() + b"\n")
        return process
