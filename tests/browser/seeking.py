"""What the browser tests do with a seek."""

from durak.server.lobby.seeks import ANNOUNCED_AFTER_SECONDS
from tests.databases import query


def soon(page, look):
    """What `look` returns, once that is something. The page's events are handled meanwhile."""
    for _ in range(400):
        if found := look():
            return found
        page.wait_for_timeout(50)
    raise TimeoutError


def seek_in_vain(page, site):
    """Makes the page's seek a few seconds older, which spares the wait."""
    database = str(site.settings["database"])
    soon(page, lambda: query(database, "SELECT * FROM seeks"))
    query(database, f"UPDATE seeks SET since = since - {ANNOUNCED_AFTER_SECONDS}")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # which is answered with a state
