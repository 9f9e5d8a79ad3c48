"""The dictionary compiler. It follows a language's `sources.toml`; docs/maintainers/recipes.md describes the steps."""
