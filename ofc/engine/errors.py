"""Typed errors. Each keeps its wording apart from its values, so a window can translate it."""

from msgspec import DecodeError


def N_(message: str) -> str:  # noqa: N802 - the name that gettext tools look for
    """Mark a message for translation where it is shown, not where it is written."""
    return message


class Phrase:
    """Words kept apart from their values, which may be phrases too."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values) if self.values else self.template


def either(one: object, other: object) -> Phrase:
    return Phrase(N_("{one} or {other}"), one=one, other=other)


class OfcError(Phrase, Exception):
    """Bad input or a refused action, with a one-line reason."""

    def __init__(self, template: str, /, **values: object) -> None:
        Exception.__init__(self, template)
        Phrase.__init__(self, template, **values)


class NotationError(OfcError):
    """Text that does not read as cards, a board or a number."""


class RulesError(OfcError):
    """Rules that are malformed, or that the deck can't serve."""


class PositionError(OfcError):
    """Boards or cards that no deal could produce."""


class RecordError(OfcError):
    """A hand record that does not replay."""


class MatchError(OfcError):
    """A change that the match does not allow now."""


class IllegalMove(OfcError):
    """A move that the rules forbid."""


class OutOfTurn(IllegalMove):
    """The seat has nothing to play now."""


class CardNotHeld(IllegalMove):
    """The card is not one of this turn's, or is placed twice."""


class WrongCardCount(IllegalMove):
    """The turn calls for more or fewer cards."""


class RowFull(IllegalMove):
    """The row has no room for the cards."""


class ChoiceNotOffered(IllegalMove):
    """The rules have no surrender, or no naturals."""


UNREADABLE = (DecodeError, ValueError, RecursionError, OfcError)
"""All that decoding bad JSON can raise. An older msgspec's `DecodeError` is no `ValueError`."""
