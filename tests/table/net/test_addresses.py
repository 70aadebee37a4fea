import ifaddr
import pytest

from ofc.engine.errors import OfcError
from ofc.table.net.addresses import (
    DEFAULT_PORT,
    check_bind,
    clean_code,
    own_addresses,
    parse_address,
    split_invitation,
)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("192.168.1.20:4000", ("192.168.1.20", 4000)),
        (" 192.168.1.20 : 4000\r\n", ("192.168.1.20", 4000)),
        ("\u200e192.168.1.20：4000.", ("192.168.1.20", 4000)),
        ("ws://192.168.1.20:4000/", ("192.168.1.20", 4000)),
        ("Anns-Laptop.local", ("anns-laptop.local", DEFAULT_PORT)),
        ("[::1]:4000", ("::1", 4000)),
    ],
)
def test_addresses_as_people_type_them(typed, expected):
    assert parse_address(typed) == expected
    assert parse_address(str(parse_address(typed))) == expected


@pytest.mark.parametrize(
    "typed",
    ["", ":4000", "192.168.1", "192.168.1.256", "482913", "a..b", "a b", "a@b:1", "a:0", "a:70000"],
)
def test_what_is_not_an_address(typed):
    with pytest.raises(OfcError, match=r"not an address|a port is"):
        parse_address(typed)


def test_codes_ignore_case_spaces_and_dashes():
    assert {clean_code(typed) for typed in ("tea42", " TEA 42\n", "Tea–42", "ＴＥＡ42")} == {
        "TEA42"
    }
    for typed in ("", "tea!", "7" * 65):
        with pytest.raises(OfcError, match="letters and digits"):
            clean_code(typed)


@pytest.mark.parametrize(
    "pasted",
    [
        "10.0.0.5:13553 482913",
        "Join at 10.0.0.5:13553 with the code 482913",
        "Join at 10.0.0.5:13553 or 172.17.0.1:13553 with the code 482913\n",
        "Адрес: 10.0.0.5:13553\r\nкод: 482913.",
    ],
)
def test_a_pasted_invitation_gives_both_parts(pasted):
    assert split_invitation(pasted) == ("10.0.0.5:13553", "482913")


def test_an_address_alone_is_no_invitation():
    assert split_invitation("10.0.0.5:13553") is None


def test_own_addresses_come_from_the_interfaces_likeliest_first(monkeypatch):
    found = ["127.0.0.1", "169.254.3.3", "172.17.0.1", "10.1.1.1", ("fe80::1", 0, 2), "192.168.0.7"]
    adapters = [ifaddr.Adapter("a", "a", [ifaddr.IP(ip, 24, "a") for ip in found])]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    hosts = [address.host for address in own_addresses("0.0.0.0", 1)]
    assert hosts == ["192.168.0.7", "10.1.1.1", "172.17.0.1", "169.254.3.3"]
    adapters.clear()
    assert own_addresses("0.0.0.0", 1) == (("127.0.0.1", 1),)


def test_a_bind_address_is_never_looked_up():
    assert check_bind("localhost") == "127.0.0.1"
    with pytest.raises(OfcError, match="not one of this computer's addresses"):
        check_bind("somewhere")
