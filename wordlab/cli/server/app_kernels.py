"""How the server treats the kernel of an app's page: it is the spare one, and ends soon after its page has gone."""

import asyncio
import os
import time
from contextlib import suppress
from queue import Empty
from typing import Any

from jupyter_client import AsyncKernelClient
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from traitlets import Instance

from wordlab.cli.server.spare import KERNEL, Spare

FOR_AN_APP = "VOILA_REQUEST_URL"  # what marks such a kernel's environment
ABANDONED_AFTER = 90  # seconds with no page connected. Work is on disk, and a page that returns gets a new kernel.
NEXT_SPARE_AFTER = 3  # seconds, so that it does not compete with the page that is loading


class AppKernelManager(ServerKernelManager):
    """A notebook's kernel, or one that is not wordlab's, is started as Jupyter usually does."""

    spare = Instance(Spare, args=()).tag(config=True)

    async def _async_pre_start_kernel(self, **options: Any) -> tuple[list[str], dict[str, Any]]:
        for_an_app = FOR_AN_APP in options.get("env", ())
        if for_an_app and self.provisioner is None and self.kernel_spec and _is_ours(self.kernel_spec.argv):
            self.kernel_spec.metadata["cull_idle_timeout"] = ABANDONED_AFTER
            self.provisioner = _FromSpare(kernel_spec=self.kernel_spec, kernel_id=self.kernel_id, parent=self)
            self.client_factory = _PromptClient
        return await super()._async_pre_start_kernel(**options)


def _is_ours(command: list[str]) -> bool:
    return KERNEL in command


class _FromSpare(LocalProvisioner):
    """Takes the spare process in place of starting one."""

    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        assert isinstance(self.parent, AppKernelManager)
        spare = self.parent.spare
        self.cwd = options["cwd"]
        self.process = spare.hand_over(cmd[cmd.index("-f") :], options["env"], options["cwd"])
        self.pid = self.process.pid
        self.pgid = os.getpgid(self.pid) if hasattr(os, "getpgid") else None
        asyncio.get_running_loop().call_later(NEXT_SPARE_AFTER, spare.prepare)
        return self.connection_info


class _PromptClient(AsyncKernelClient):
    """The client with which Voila runs the page's cells."""

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """Until the kernel is heard on both channels. Jupyter's own then waits for a fifth of a second of silence."""
        began = time.monotonic()
        while await self.is_alive() and (timeout is None or time.monotonic() - began < timeout):
            self.kernel_info()
            with suppress(Empty):
                await self.get_shell_msg(timeout=1)
                await self.get_iopub_msg(timeout=0.03)
                return
        raise RuntimeError("The kernel did not start.")
