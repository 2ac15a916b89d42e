"""What a word list needs beyond other tables: a line may hold a meaning, a count, syllables or more words."""
