"""Syllable Chain: build words round a lead card, and steal words by making them longer."""
