"""The dictionary compiler. It follows a language's `sources.toml`; docs/dictionaries.md describes the steps."""
