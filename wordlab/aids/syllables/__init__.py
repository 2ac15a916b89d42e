"""Better cards for Syllable Chain."""
