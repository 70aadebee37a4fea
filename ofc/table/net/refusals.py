"""Why a host says no. The reason travels as a word, so a guest can show it in its own language."""

from ofc.engine.errors import N_, OfcError


class NetworkError(OfcError):
    """A table that can't be opened or reached."""


class BadMessage(NetworkError):
    """A message that breaks the protocol."""


WORDING = {
    "version": N_("the host and the guest run different versions of ofc: update both"),
    "wrong-code": N_("that is not this table's code"),
    "slow-down": N_("too many wrong codes: wait a little and try again"),
    "full": N_("the table is full"),
    "name-taken": N_("someone at the table already has that name"),
    "seat-in-use": N_("you are already at this table in another window"),
    "removed": N_("the host has given up your seat"),
    "closed": N_("the host has closed the table"),
    "silent": N_("the host heard nothing from you in time"),
    "flood": N_("too many messages"),
    "other-hand": N_("that hand is not the one in play"),
    "out-of-turn": N_("it is not your turn"),
}


class Refusal(NetworkError):
    def __init__(self, reason: str, detail: object = "") -> None:
        """`detail` words the reasons that have no fixed wording."""
        if reason in WORDING:
            super().__init__(WORDING[reason])
        else:
            super().__init__(N_("the host refused: {detail}"), detail=printable(str(detail)))
        self.reason = reason
        self.text = WORDING.get(reason) or printable(str(detail))


def printable(text: str) -> str:
    """Another computer's words, made safe for one line of a terminal or a window."""
    return "".join(letter if letter.isprintable() else "?" for letter in text[:200])
