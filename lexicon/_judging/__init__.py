"""Reading what was typed, laying its cards, and giving the verdict."""
