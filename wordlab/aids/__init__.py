"""Design aids: they propose and describe changes to a deck, and hold none of its rules."""
