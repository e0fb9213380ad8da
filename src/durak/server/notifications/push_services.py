"""The only places to which the server posts. A client names the address, so anything else could be an attack."""

import re

_HOSTS = (
    r"fcm\.googleapis\.com",  # Chrome, and most browsers on Android
    r"jmt17\.google\.com",  # Chromium
    r"updates\.push\.services\.mozilla\.com",  # Firefox
    r"[a-z0-9-]+\.push\.apple\.com",  # Safari
    r"[a-z0-9-]+\.notify\.windows\.com",  # Edge
)
# The whole text is matched, and not parsed, so that no two parsers can disagree about its host.
_ENDPOINT = re.compile(rf"https://({'|'.join(_HOSTS)})/[A-Za-z0-9_.~%:/?=&+-]+")


def is_push_service(endpoint: str) -> bool:
    return _ENDPOINT.fullmatch(endpoint) is not None
