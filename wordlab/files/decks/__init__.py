"""The last step of reading: tables as a new deck, or in place of a deck's own. It starts in `importing`."""
