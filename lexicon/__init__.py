"""A word referee and dictionary service."""
