"""What a recipe can do to a list. Each step is a key of the list's table, applied in the order written."""

from . import filters, links, makers
from .registry import STEPS

__all__ = ["STEPS", "filters", "links", "makers"]
