"""The Print tab."""

from wordlab.widgets.printing.pane import PrintPane

__all__ = ["PrintPane"]
