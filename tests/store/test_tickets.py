import pytest

from ofc.store.tickets import Tickets

SEAT = ("127.0.0.1:13553", "TEA42", "Ann")


def test_a_ticket_outlasts_a_change_of_address(tmp_path):
    tickets = Tickets(tmp_path)
    tickets.keep(kept := tickets.for_seat(*SEAT))
    moved = tickets.for_seat("127.0.0.1:2000", "TEA42", "ANN")
    assert (moved.token, moved.address) == (kept.token, "127.0.0.1:2000")


@pytest.mark.parametrize(
    "damage", [b"", b"{}", b'{"name": "\xff"}', b'{"x":' + b"[" * 50_000], ids=range(4)
)
def test_a_damaged_ticket_is_passed_over(tmp_path, damage):
    tickets = Tickets(tmp_path)
    tickets.keep(kept := tickets.for_seat(*SEAT))
    (path,) = (tmp_path / "tickets").iterdir()
    path.write_bytes(damage)
    assert tickets.to_rejoin() is None
    assert tickets.for_seat(*SEAT).token != kept.token
