"""The labs: views of a deck, with no rules and no statistics of their own."""
