"""The teacher's screens: the game maker and the lessons."""
