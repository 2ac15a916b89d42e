"""Playing a game on screen: at the table, against the clock, and on the projector."""
