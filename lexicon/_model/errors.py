"""The one exception tree. No message ever holds a judged word: it may be a secret."""


class LexiconError(Exception):
    """Base of every error that Lexicon raises."""


class BadCallError(LexiconError, ValueError):
    """An argument is malformed or past a limit."""


class UnknownLanguageError(BadCallError):
    """No installed language has this name."""

    _choices = ""  # the message's last sentence, which does not quote the caller


class PackError(LexiconError):
    """A language's files are missing, damaged or of another format."""


class NotInstalledError(LexiconError):
    """An optional part (Enchant, definitions) is absent. The message says how to get it."""


class RemoteError(LexiconError):
    """The server could not be reached, or did not answer as a Lexicon server does."""


ERRORS_BY_CODE: dict[str, type[LexiconError]] = {
    "unknown_language": UnknownLanguageError,
    "bad_call": BadCallError,
    "too_large": BadCallError,
    "damaged_pack": PackError,
    "not_installed": NotInstalledError,
}
"""The `code` of an HTTP problem document, with the error that it stands for. Subclasses come first."""
