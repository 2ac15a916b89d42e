"""Syllable Chain's charts."""
