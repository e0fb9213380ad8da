"""The hardest positions, on every screen: nothing is hidden, clipped or covered.

Cards and seats lie the same in every language, so languages are tried only where there are words, and room is tightest.
"""

import pytest
from playwright.sync_api import expect

from durak import Game, Rules, records
from durak.locales import catalogue, languages
from durak.locales.messages import translate
from tests.browser.fitting import SHORT_PHONE, SMALL_SIDEWAYS, TABLE_FAULTS, TIGHTEST, assert_fits, in_each_language
from tests.browser.pages import SMALL_PHONE, assert_accessible, button, close_dialog, hand, open_room, visit
from tests.browser.playing import DECK, crowded_table, seat_at, sit_down, start_among_people
from tests.browser.replays import COMPILING_MS, open_record

LONG_NAME = "Ш" * 24
ENGLISH = ["en"]
NO_STEPS = ("learn.lesson.title", "learn.lesson.end", "learn.lesson.finish")
SMALLEST = (SMALL_PHONE, SHORT_PHONE, SMALL_SIDEWAYS)
# Puts each sentence in the hint line, styled as HintLine.svelte would, and returns those that it clips.
CLIPPED_SENTENCES = """(sentences) => sentences.filter(([text, warning]) => {
    const line = document.querySelector(".hint-row [role=status]");
    const copy = line.cloneNode(true);
    copy.firstElementChild.textContent = text;
    copy.classList.add("mine");
    copy.classList.toggle("warning", warning);
    copy.classList.toggle("long", text.length > 120);
    line.replaceWith(copy);
    const clipped = copy.scrollHeight > copy.clientHeight + 3;
    copy.replaceWith(line);
    return clipped;
}).map(([text]) => text)"""
UNDER_THE_HINTS = """() => {
    const list = document.querySelector("aside").getBoundingClientRect();
    return [...document.querySelectorAll(".bout [data-card], .hand, .talon, .seat, .top-bar button")].filter((part) => {
        const box = part.getBoundingClientRect();
        return box.left < list.right && box.right > list.left && box.top < list.bottom - 3 && box.bottom > list.top + 3;
    }).map((part) => `covered: ${part.ariaLabel ?? part.dataset.card ?? part.className}`);
}"""


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        (".hand .place:nth-child(2)", "translate: 400px", "hidden: 7C"),
        (".hand .place:nth-child(2)", "translate: -50px", "hidden: 6C"),
        (".hint-row [role=status]", "max-height: 8px; min-height: 0", "clipped: Your turn"),
        (".seat .truncate", "width: 20px", "clipped: Elektronik"),
        (".middle", "position: fixed; inset: 0; z-index: 9", "covered: Menu"),
    ],
)
def test_the_check_finds_each_kind_of_fault(tab, selector, style, fault):
    tab.set_viewport_size(SMALL_PHONE)
    sit_down(tab, "6C 7C", "8S")
    tab.locator(selector).evaluate("(element, style) => element.style.cssText += style", style)
    assert any(found.startswith(fault) for found in tab.evaluate(TABLE_FAULTS))


# Ten seats need hands of five, and so meet five pairs at most.
@pytest.mark.parametrize(("seats", "pairs", "held"), [(8, 6, 25), (10, 5, 25), (2, 6, 36), (4, 6, 13)])
def test_a_crowded_table_fits(tab, seats, pairs, held):
    crowded_table(tab, seats, pairs, held, LONG_NAME)
    expect(tab.locator(".hand button")).to_have_count(held)
    expect(tab.locator(".bout li")).to_have_count(pairs)
    assert_fits(tab, only=ENGLISH)
    if seats == 8:
        assert_fits(tab, TIGHTEST)
        tab.set_viewport_size(SMALL_PHONE)
        assert_accessible(tab)


def test_the_largest_hand_is_all_in_view(tab):
    sit_down(tab, " ".join(DECK[1:]), DECK[0], options={"deck": 52})
    expect(hand(tab)).to_have_count(51)
    assert_fits(tab, only=ENGLISH)


def test_the_longest_title_and_the_bots_names_are_whole(tab):
    open_room(tab, preset="traditional", options={"teams": True}, seats=6, bots=["casual"] * 5, start=True)
    expect(tab.locator(".hand button").first).to_be_visible()
    shown = in_each_language(tab, "() => [...document.querySelectorAll('.seat .name bdi')].map(name => name.innerText)")
    for names in shown.values():
        assert len(set(names)) == 5
        assert not any(letter.isdigit() for name in names for letter in name)
    assert_fits(tab, TIGHTEST)


def test_the_longest_step_of_the_lesson_fits_in_each_language(tab):
    def longest(language):
        steps = [key for key in catalogue("en") if key.startswith("learn.lesson.") and key not in NO_STEPS]
        return catalogue("en")[max(steps, key=lambda key: len(catalogue(language)[key]))]

    untried = {language: longest(language) for language in languages()}
    visit(tab, "/learn")
    button(tab, "Learn to play").click()
    instruction = tab.locator(".hint-row [role=status]")
    lit = tab.locator(".hand button:has(.hinted), .actions .hinted")
    for _ in range(12):
        expect(lit).to_have_count(1)
        said = instruction.text_content()
        if tried := [language for language, text in untried.items() if text == said]:
            assert_fits(tab, SMALLEST, only=tried)
        untried = {language: text for language, text in untried.items() if text != said}
        if not untried:
            break
        lit.press("ArrowUp" if tab.locator(".hand .hinted").count() else "Enter")
        expect(instruction).not_to_have_text(said)
    assert not untried


def test_every_sentence_of_the_hint_line_fits(tab):
    def sentences(language):
        card, name = translate(language, "cards.card", rank="9", suit="D"), translate(language, "rooms.botNames")
        values = dict.fromkeys(["name", "thrower"], name.split()[0]) | dict.fromkeys(["cards", "target"], card)
        values |= {"limit": 6, "count": 4, "cover": "true", "next": "defend", "kind": "transfer"}
        areas = ("refusals.", "table.status.", "table.choice.", "table.hint.")
        keys = [key for key in catalogue("en") if key.startswith(areas) and key != "table.hint.note"]
        return [(translate(language, key, **values), key.startswith("refusals.")) for key in keys]

    sit_down(tab, "6C 7C", "8S", talon="9S AH")
    assert_fits(tab, SMALLEST, CLIPPED_SENTENCES, argument=sentences)


def test_the_moves_of_a_hint_cover_no_card_and_no_opponent(tab):
    sit_down(
        tab,
        "10H AH AS 10C JC",
        "10D 10S 7C 8C",
        talon="KD 7H",
        attacker=1,
        moves=["1 attack 10D 10S"],
        preset="traditional",
    )
    button(tab, "Hint").click()
    expect(tab.get_by_role("complementary").get_by_role("listitem")).to_have_count(3, timeout=COMPILING_MS)
    assert_fits(tab, script=UNDER_THE_HINTS, only=ENGLISH)


def test_a_replay_of_four_with_the_review_and_open_hands_fits(page):
    hands = ["6C 6D 6S 7D 7S 7H 8H", "7C 8D 8S 9D 9S 9H", "8C 9C 10C 10D 10S 10H JC JD JS JH QC QD", "QS QH KC KD KS"]
    game = Game.from_position(Rules.preset("classic"), hands=hands, talon="", trump="H", attacker=0)
    for attack, cover in zip(hands[0].split()[:5], hands[1].split(), strict=False):
        game.play(f"attack {attack}")
        game.play(f"cover {attack} with {cover}")
    open_record(page, records.dumps(game))
    button(page, "Show all hands").click()
    button(page, "Review").click()
    expect(page.get_by_text("Chance of not being the durak", exact=True)).to_be_visible(timeout=COMPILING_MS)
    close_dialog(page)
    page.keyboard.press("End")
    expect(page.locator(".bout [data-card]")).to_have_count(10)
    assert_fits(page, only=ENGLISH)
    assert_fits(page, TIGHTEST, only=["de", "ru"])


def test_ten_seats_with_a_long_name_and_a_clock_fit(new_tab):
    host, guest = new_tab(), new_tab()
    start_among_people(host, {LONG_NAME: guest}, preset="durok", seats=10, turn_seconds=600)
    expect(seat_at(host, 1)).to_contain_text(LONG_NAME)
    expect(host.get_by_role("timer")).to_be_visible()
    assert_fits(host, only=ENGLISH)
    assert_accessible(host)


def test_the_controls_keep_their_places_through_a_bout(tab):
    def places():
        return tab.locator(".actions, .hint-row button, .top-bar button, .hand").evaluate_all(
            "all => all.map(found => found.getBoundingClientRect().toJSON())"
        )

    def right_edge(name):
        box = button(tab, name).bounding_box()
        return round(box["x"] + box["width"])

    sit_down(tab, "6S 7C 7D AC", "8S 9C 9D KD", preset="transfer")
    attacking, attack = places(), right_edge("Attack")
    hand(tab).last.press("ArrowUp")
    expect(button(tab, "Take cards")).to_be_enabled()
    assert (places(), right_edge("Defend")) == (attacking, attack)
