"""Whether what a page shows fits each window, in every language. The page changes language where it stands."""

from pathlib import Path

from durak.locales import languages
from tests.browser.pages import SMALL_PHONE, VIEWPORTS, unpainted

# An iPhone SE inside Safari's bars, and a small phone on its side.
SHORT_PHONE = {"width": 375, "height": 553}
SMALL_SIDEWAYS = {"width": 640, "height": 360}
TABLE_VIEWPORTS = (*VIEWPORTS, SHORT_PHONE, SMALL_SIDEWAYS)
# Every language is tried where room is tightest. Elsewhere the source is enough.
TIGHTEST = (SMALL_PHONE, SMALL_SIDEWAYS)
TRIED_EVERYWHERE = ("en",)

SCREEN_FAULTS = Path(__file__).with_name("screen_faults.js").read_text(encoding="utf-8")
TABLE_FAULTS = (Path(__file__).parent / "table/faults.js").read_text(encoding="utf-8")

# Each switch is as when the player chooses a language in another tab.
IN_EACH_LANGUAGE = """async (given) => {
    const read =
        READ
    const laidOut = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const own = document.documentElement.lang;
    const found = {};
    for (const tag of [...Object.keys(given).filter((tag) => tag !== own), own]) {
        localStorage["durak.language"] = JSON.stringify({ language: tag });
        dispatchEvent(new Event("storage"));
        do await laidOut(); while (document.documentElement.lang !== tag || document.fonts.status !== "loaded");
        found[tag] = read(given[tag]);
    }
    return found;
}"""


def in_each_language(page, script, tags=None, argument=lambda language: None):
    """What a script returns in each language. The page ends in the one that it began in."""
    given = {language: argument(language) for language in tags or languages()}
    return page.evaluate(IN_EACH_LANGUAGE.replace("READ", script), given)


def faults_of(page, viewports=None, script=None, only=None, **argument):
    """`only` names the languages to try, for a screen whose words are tried in all of them elsewhere."""
    at_the_table = page.locator(".card-table").count() and not page.get_by_role("dialog").count()
    script = script or (TABLE_FAULTS if at_the_table else SCREEN_FAULTS)
    own_size, faults = page.viewport_size, []
    with unpainted(page):
        for size in viewports or (TABLE_VIEWPORTS if at_the_table else VIEWPORTS):
            page.set_viewport_size(size)
            tags = only or (languages() if size in TIGHTEST else TRIED_EVERYWHERE)
            for language, found in in_each_language(page, script, tags, **argument).items():
                faults += [f"{language} at {size['width']}x{size['height']}: {fault}" for fault in found]
        page.set_viewport_size(own_size)
    return faults


def assert_fits(page, *arguments, **options):
    faults = faults_of(page, *arguments, **options)
    assert not faults, "\n".join(faults)
