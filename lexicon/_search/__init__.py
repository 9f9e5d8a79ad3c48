"""Finding words: one query engine and its index, suggestions, and scribe words."""
