"""The kernel's end of a widget that sends actions: each is heard once, in order, and acknowledged."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets

STATIC = Path(__file__).parent / "static"

Message = dict[str, Any]  # as static/wire.js sends it
Buffers = Sequence[bytes | memoryview]


def static(name: str | Path) -> str:
    """A file in the static folder, or any other by its whole path."""
    return (STATIC / name).read_text("utf-8")


def module(render: str, *scripts: str | Path) -> str:
    """Scripts joined after wire.js, since a widget gets one module and can import no other."""
    return "\n".join([*map(static, ("wire.js", *scripts)), f"export default {{ render: {render} }};"])


class Wired(anywidget.AnyWidget):
    """Turns the browser's messages into calls of `owner.do_<name>(**args)`, inside `owner.guard()`."""

    heard = traitlets.Dict().tag(sync=True)  # the last ticket dealt with, and whether its action was refused
    role = traitlets.Unicode().tag(sync=True)  # the same in every kernel, so that a held edit finds its way back

    def __init__(self, owner: Any, part: str, **traits: object) -> None:
        super().__init__(role=f"{type(owner).__name__}/{part}", **traits)
        self._owner = owner
        self._tickets: dict[str, int] = {}
        self._pieces: list[bytes] = []
        self.on_msg(lambda _, message, buffers: self.receive(message, buffers))

    @property
    def closed(self) -> bool:
        return self.comm is None

    def receive(self, message: Message, buffers: Buffers = ()) -> None:
        """Act on a message, unless it has been heard before, and tell the browser that it was."""
        if self.closed:
            return
        if "piece" in message:
            self._pieces[message["piece"] :] = [bytes(buffers[0])]
            return
        sender, number = message.get("ticket", ("", 0))
        if sender and number <= self._tickets.get(sender, 0):
            self.send_state()  # it was sent again after a break, so the answer was lost
            return
        self._tickets[sender] = number
        refused = True
        with self._owner.guard(anew=self.answers_errors(message)):
            self.act(self._whole(message, buffers))
            refused = False
        self.heard = {"sender": sender, "number": number, "refused": refused}

    def answers_errors(self, message: Message) -> bool:
        """Whether this is a new try, after which an old error would mislead."""
        return False

    def act(self, message: Message) -> None:
        getattr(self._owner, f"do_{message['do']}")(**message.get("args", {}))

    def _whole(self, message: Message, buffers: Buffers) -> Message:
        """The message with its file, or its long arguments, put together from the pieces that came before it."""
        if "refused" in message:
            raise ValueError(message["refused"])
        if buffers:
            return _with_file(message, bytes(buffers[0]))
        if "pieces" not in message:
            return message
        content = b"".join(self._pieces)
        self._pieces = []
        if len(content) != message["size"]:
            raise ValueError("Part of that was lost on its way to wordlab. Try it again.")
        if message["pieces"] == "file":
            return _with_file(message, content)
        return message | {"args": json.loads(content)}


def _with_file(message: Message, content: bytes) -> Message:
    return message | {"args": message.get("args", {}) | {"content": content}}
