"""The answers to a deck's topics: where they come from, how far to believe them, and how to change them."""
