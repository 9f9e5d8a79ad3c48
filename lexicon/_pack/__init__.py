"""The file format of a compiled word list."""
