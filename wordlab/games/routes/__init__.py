"""Air Routes: turn route tiles, fly between airports, and make words from luggage tags and codes."""
