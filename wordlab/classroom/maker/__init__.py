"""Make a game for my class: a list goes in, and a deck comes out ready to project or print."""
