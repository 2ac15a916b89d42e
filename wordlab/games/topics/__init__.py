"""Topic Race: name things in a topic against the clock, and cover their first letters."""
