"""For teachers: a game made from this week's words, and the lessons."""
