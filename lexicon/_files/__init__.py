"""Users' word and deck files, the folders that Lexicon keeps things in, and pinned downloads."""
