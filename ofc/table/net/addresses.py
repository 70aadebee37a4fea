"""Where a table is and its code, as people type and paste them."""

import ipaddress
import os
import re
import secrets
import unicodedata
from typing import NamedTuple

import ifaddr

from ofc.engine.errors import N_
from ofc.table.net.refusals import NetworkError

DEFAULT_PORT = 13553
EVERY_INTERFACE = "0.0.0.0"
MAX_CODE_LENGTH = 64

_ADDRESS = re.compile(
    r"(?:(?:ws|http)://)?"
    r"(?:\[(?P<six>[0-9a-f:.]+(?:%\w+)?)\]|(?P<host>[a-z0-9_.-]{1,253}))"
    r"(?: ?: ?(?P<port>[0-9]{1,9}))?[/.]?"
)
_INVITATION = re.compile(r"(?P<address>[^\s<(\"']+:[0-9]{1,5})\b.*?(?P<code>\w+)\W*\Z", re.DOTALL)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(typed: str) -> Address:
    """`HOST:PORT`, or a host alone for the usual port."""
    found = _ADDRESS.fullmatch(_plain(typed).lower())
    if not found or not _is_host(host := found["six"] or found["host"].rstrip(".")):
        raise NetworkError(
            N_("{text} is not an address: write it like 192.168.1.20:13553"), text=repr(typed[:60])
        )
    port = int(found["port"] or DEFAULT_PORT)
    if not 0 < port < 2**16:
        raise NetworkError(N_("a port is a number from 1 to 65535, not {port}"), port=port)
    return Address(host, port)


def clean_code(typed: str) -> str:
    """Letter case, spaces and dashes make no difference."""
    code = re.sub(r"[\s\-\u2010-\u2015]", "", _plain(typed)).upper()
    if not code.isalnum() or len(code) > MAX_CODE_LENGTH:
        raise NetworkError(N_("a code is 1 to {limit} letters and digits"), limit=MAX_CODE_LENGTH)
    return code


def new_code() -> str:
    """Digits, since they are on every keyboard layout and can be said in any language."""
    return f"{secrets.randbelow(10**6):06}"


def split_invitation(pasted: str) -> tuple[str, str] | None:
    """The address and the code, if the text holds one and then the other."""
    found = _INVITATION.search(_plain(pasted[:300]))
    return (found["address"], found["code"]) if found else None


def default_bind() -> str:
    return os.environ.get("OFC_BIND") or EVERY_INTERFACE


def check_bind(bind: str) -> str:
    """Only numbers, so that opening a table never asks a name server."""
    try:
        return str(ipaddress.ip_address("127.0.0.1" if bind == "localhost" else bind.strip("[]")))
    except ValueError:
        raise NetworkError(
            N_("{text} is not one of this computer's addresses"), text=repr(bind[:60])
        ) from None


def own_addresses(bind: str, port: int) -> tuple[Address, ...]:
    """What guests can type, the likeliest first, read from this computer's interfaces."""
    bound = ipaddress.ip_address(bind)
    if not bound.is_unspecified:
        return (Address(bind, port),)
    found = {
        ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    }
    usable = [ip for ip in found if ip.version == bound.version and not ip.is_loopback]
    # Home routers hand out 192.168; 172 is mostly virtual machines and containers.
    usable.sort(
        key=lambda ip: (
            ip.is_link_local,
            not str(ip).startswith("192.168."),
            str(ip).startswith("172."),
            int(ip),
        )
    )
    hosts = [str(ip) for ip in usable] or ["127.0.0.1" if bound.version == 4 else "::1"]
    return tuple(Address(host, port) for host in hosts)


def _plain(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed)
    return "".join(c for c in text if unicodedata.category(c) != "Cf").strip()


def _is_host(host: str) -> bool:
    if ":" not in host and not host.replace(".", "").isdigit():
        return all(0 < len(label) < 64 for label in host.split("."))
    # The system would read a mistyped 192.168.1 as some other computer's address.
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True
