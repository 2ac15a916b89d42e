"""A deck made from a teacher's words: reading the list, drafting the cards, trying them, and telling the result."""
