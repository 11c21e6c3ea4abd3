"""A campaign's vocabulary of tags: a starter set that grows from accepted and imported work."""

from annotation.lexicon.finding import search
from annotation.lexicon.growing import add_starter_set, learn

__all__ = ["add_starter_set", "learn", "search"]
