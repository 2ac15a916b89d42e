"""Text as it is being typed, for a preview that keeps up without filling Undo with every pause."""

from collections.abc import Callable

import anywidget

from wordlab.widgets.wire import static


class Typing(anywidget.AnyWidget):
    """It shows nothing. `heard` gets the text of a field marked `data-live` in the same pane."""

    _esm = static("typing.js")

    def __init__(self, heard: Callable[[str], None]) -> None:
        super().__init__(_dom_classes=("wl-hidden",))
        self.on_msg(lambda _, message, buffers: heard(str(message["text"])))
