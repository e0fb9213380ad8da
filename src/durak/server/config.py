"""The server's settings. Each is also a `DURAK_*` variable, and `docs/server.md` describes them."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any

from platformdirs import user_data_path
from yarl import URL

from durak.server.errors import StartupError


@dataclass(frozen=True, kw_only=True)
class Config:
    host: str = "127.0.0.1"
    port: int = 8000
    database: str = field(default_factory=lambda: str(user_data_path("pydurak", appauthor=False) / "durak.db"))
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    rate_limits: bool = True
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    max_tables: int = 10_000
    pace: float = 1.0
    away_seconds: float = 60.0
    warm_up: bool = True
    banned_words: str | None = None
    telegram_token: str | None = field(default=None, repr=False)
    telegram_api: str = "https://api.telegram.org"

    @staticmethod
    def read(environment: Mapping[str, str], **flags: str | None) -> "Config":
        """Flags win over variables."""
        values: dict[str, Any] = {}
        for name, (parse, expected) in _READERS.items():
            variable = f"DURAK_{name.upper()}"
            if text := flags.get(name) or environment.get(variable, "").strip():
                try:
                    values[name] = parse(text)
                except (ValueError, KeyError):
                    source = f"--{name}" if flags.get(name) else variable
                    raise StartupError(f"{source} must be {expected}, not {text!r}.") from None
        return Config(**values)


def _switch(text: str) -> bool:
    return {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}[text.lower()]


def _number(kind: type[float], most: float = math.inf) -> Callable[[str], float]:
    def parse(text: str) -> float:
        if not 0 <= (value := kind(text)) < most:
            raise ValueError(text)
        return value

    return parse


def _origin(text: str) -> str:
    url = URL(text)
    if url.scheme not in ("http", "https") or not url.host or url.path != "/":
        raise ValueError(text)
    return str(url.origin())


def _networks(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    return tuple(ip_network(part, strict=False) for part in text.replace(",", " ").split())


_READERS: dict[str, tuple[Callable[[str], Any], str]] = {
    "host": (str, "an address"),
    "port": (_number(int, 65536), "a number from 0 to 65535"),
    "database": (str, "a URL or a path"),
    "public_url": (_origin, "an address with no path, such as https://durak.example"),
    "trusted_proxies": (_networks, "a list of addresses or networks, such as 127.0.0.1,10.0.0.0/8"),
    "rate_limits": (_switch, "on or off"),
    "metrics_host": (str, "an address"),
    "metrics_port": (_number(int, 65536), "a number from 0 to 65535"),
    "max_tables": (_number(int), "a whole number"),
    "pace": (_number(float), "a number from 0 up"),
    "away_seconds": (_number(float), "a number from 0 up"),
    "warm_up": (_switch, "on or off"),
    "banned_words": (str, "a file's path"),
    "telegram_token": (str, "a bot's token"),  # checked later, since a refusal here would quote it
    "telegram_api": (str, "an address"),
}
