"""Real play: what was recorded, how it compares with the model, and what a deck can learn from it."""
