"""The value of a point, in exact decimals, and who pays whom."""

import re
from collections.abc import Mapping
from decimal import Decimal

from msgspec import Struct

from ofc.engine.errors import N_, NotationError

_STAKE = re.compile(r"[0-9]{1,9}([.,][0-9]{0,6})?|[.,][0-9]{1,6}")
_LOOKS_GROUPED = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


class Payment(Struct, frozen=True):
    payer: str
    payee: str
    points: int
    amount: Decimal | None


def parse_stake(typed: str) -> Decimal | None:
    """Read a value per point, with a decimal point or comma. Blank or zero means no money."""
    text = "".join(typed.split())
    if not text:
        return None
    if not _STAKE.fullmatch(text):
        raise NotationError(N_("the value per point must be a number such as 5 or 0.25"))
    if _LOOKS_GROUPED.fullmatch(text):
        raise NotationError(
            N_("{text} could be thousands or a fraction: type {whole} or {fraction}"),
            text=text,
            whole=re.sub("[.,]", "", text),
            fraction=text + "0",
        )
    return Decimal(text.replace(",", ".")) or None


def settle(totals: Mapping[str, int], stake: Decimal | None) -> tuple[Payment, ...]:
    """The biggest loser pays the biggest winner, until all are level."""
    balance = dict(totals)
    payments = []
    while any(points > 0 for points in balance.values()):
        payer = min(balance, key=balance.__getitem__)
        payee = max(balance, key=balance.__getitem__)
        points = min(-balance[payer], balance[payee])
        if points <= 0:
            raise ValueError("the totals do not sum to zero")
        payments.append(Payment(payer, payee, points, stake * points if stake else None))
        balance[payer] += points
        balance[payee] -= points
    return tuple(payments)
