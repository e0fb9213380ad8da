"""Addresses: ours, and the client's."""

from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

import ifaddr
from yarl import URL

# Bridges and tunnels that a phone on the same Wi-Fi can't reach.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg", "bridge")


def origin(host: str, port: int) -> str:
    return str(URL.build(scheme="http", host=host, port=port))


def is_loopback(host: str) -> bool:
    address = _address(host)
    return host == "localhost" or host.endswith(".localhost") if address is None else address.is_loopback


def is_everywhere(host: str) -> bool:
    address = _address(host)
    return address is not None and address.is_unspecified


def shared_host(listening_on: str) -> str | None:
    """The address at which other devices can reach us, or None if they can't."""
    if is_everywhere(listening_on):
        return home_address(ifaddr.get_adapters())
    return None if is_loopback(listening_on) else listening_on


def home_address(adapters: Iterable[ifaddr.Adapter]) -> str | None:
    found = [
        (adapter.nice_name.lower(), IPv4Address(ip.ip)) for adapter in adapters for ip in adapter.ips if ip.is_IPv4
    ]

    def unlikeliness(candidate: tuple[str, IPv4Address]) -> tuple[bool, ...]:
        name, address = candidate
        virtual = name.startswith(VIRTUAL_ADAPTERS) or "virtual" in name
        return virtual, not address.is_private, not str(address).startswith("192.168.")

    usable = [(name, address) for name, address in found if not (address.is_loopback or address.is_link_local)]
    return str(min(usable, key=unlikeliness)[1]) if usable else None


def client_address(peer: str, forwarded: Sequence[str], proxies: Sequence[IPv4Network | IPv6Network]) -> str:
    """Whom to hold to the rate limits. Each trusted proxy vouches for the hop before it, and nobody else does."""
    hops = [hop.strip() for header in forwarded for hop in header.split(",")]
    address = _address(peer)
    while address and hops and any(address in network for network in proxies):
        if (earlier := _address(hops.pop())) is None:
            break
        address = earlier
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))  # one home has a whole /64
    return str(address or peer)


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
