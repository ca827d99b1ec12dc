"""The one exception that is shown to users."""


class RapportError(Exception):
    """A failure whose message gives the cause and the remedy in one line."""
