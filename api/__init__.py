"""The HTTP service. Its routes are the public interface; run it with `lexicon serve`."""
