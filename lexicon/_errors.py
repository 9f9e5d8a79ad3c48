"""The one exception tree. No message ever holds a judged word: it may be a secret."""


class LexiconError(Exception):
    """Base of every error that Lexicon raises."""


class BadCallError(LexiconError, ValueError):
    """An argument is malformed or past a limit."""


class UnknownLanguageError(BadCallError):
    """No installed language has this name."""


class PackError(LexiconError):
    """A language's files are missing, damaged or of another format."""


class NotInstalledError(LexiconError):
    """An optional part (Enchant, definitions) is absent. The message says how to get it."""


class RemoteError(LexiconError):
    """The server could not be reached, or did not answer as a Lexicon server does."""
