"""Letter Tiles without its screens: the set, the rules, play, bots and what the lab works out."""
