"""Simulate, compare, sweep and tune any game, knowing none by name."""
