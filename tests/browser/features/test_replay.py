"""Records, replays and reviews in the browser."""

import io
import re
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from playwright.sync_api import expect

from durak import records
from tests.browser.pages import DESKTOP, assert_accessible, button, hand, session_of
from tests.browser.playing import card, expect_table, hint_line, name_of, play_to_the_end, seat_at, sit_down
from tests.browser.replays import CHEATED, COMPILING_MS, ENDING, GAME, choose_record, open_record


def expect_move(page, number):
    expect(page.get_by_role("slider")).to_have_value(str(number))


def expect_hand(page, cards):
    held = "[...document.querySelectorAll('.hand [data-card]')].map(found => found.dataset.card).sort().join(' ')"
    page.wait_for_function(f"cards => {held} == cards", arg=" ".join(sorted(cards.split())))


def test_a_record_opens_when_chosen_dropped_or_pasted(page):
    page.goto("/record")
    choose_record(page, GAME.replace("\n", "\r\n").encode("utf-16"))
    expect(seat_at(page, 1)).to_contain_text("Вера")

    page.go_back()
    expect(button(page, "Choose a file")).to_be_visible()
    dragged = page.evaluate_handle(
        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'a.durak')); return data }", ENDING
    )
    page.get_by_role("heading").dispatch_event("drop", {"dataTransfer": dragged})
    expect_hand(page, "6C AS")

    page.go_back()
    page.get_by_role("textbox").fill(ENDING.replace("AS", "К♠").replace('"', "”"))
    for keys in "ControlOrMeta+a", "ControlOrMeta+x", "ControlOrMeta+v":
        page.keyboard.press(keys)
    expect_hand(page, "6C KS")
    page.reload()
    expect_hand(page, "6C KS")


@pytest.mark.parametrize(
    ("locale", "fault"), [("en", "Move 4: QD does not beat 9C"), ("ru", r"Ход 4 \(2 cover 9C with QD\)\. [А-Я]")]
)
def test_a_wrong_record_names_its_fault_and_can_be_mended(new_page, locale, fault):
    page = new_page(locale=locale)
    page.goto("/record")
    for text, outcome in (GAME.replace("9C with QC", "9C with QD"), fault), (GAME, None):
        page.get_by_role("textbox").fill(text)
        page.locator("form button").click()
        if outcome:
            expect(page.get_by_role("alert")).to_contain_text(re.compile(outcome))
    expect_move(page, 0)


def test_a_zip_lists_its_games_and_says_when_it_has_none(page):
    def zipped(files):
        with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, text in files.items():
                archive.writestr(name, text)
        return content.getvalue()

    page.goto("/record")
    choose_record(page, zipped({"profile.json": "{}"}))
    expect(page.get_by_role("alert")).to_contain_text("holds no .durak file")
    export = zipped({"profile.json": "{}", "games/1.durak": GAME, "games/2.durak": ENDING, "__MACOSX/._2.durak": "x"})
    choose_record(page, export[:100])
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    choose_record(page, export)
    games = page.get_by_role("region", name="2 games in this ZIP").get_by_role("button")
    expect(games).to_contain_text(["North, South", "Вера"])
    games.first.click()
    expect_hand(page, "6C AS")
    page.go_back()
    expect(games).to_have_count(2)


def test_a_replay_shows_who_got_away_with_what_and_its_review_blames_the_cheat(new_page):
    page = new_page(viewport=DESKTOP)
    open_record(page, CHEATED)
    for move, table in (1, "6C"), (2, "6C 9D"), (3, "6C"), (4, "6C 7C"):
        button(page, "Next move").click()
        expect_move(page, move)
        expect_table(page, table)
    button(page, "This game").click()
    false_cards = page.get_by_role("region", name="False cards").get_by_role("button")
    expect(false_cards).to_contain_text(["got away with it", "caught"])
    false_cards.first.click()
    expect(hint_line(page)).to_contain_text("A false card, and it stood.")
    button(page, "Review the game").click()
    review = page.get_by_role("complementary", name="Review")
    review.get_by_role("combobox").select_option(label="South", timeout=COMPILING_MS)
    expect(review).to_contain_text("Another player’s move hurt")
    assert_accessible(page)


def test_a_failed_check_outlasts_a_reload_and_a_download(page):
    forged = GAME.replace(records.loads(GAME).commitment, "0" * 64)
    open_record(page, forged)
    page.reload()
    button(page, "This game").click()
    expect(page.get_by_text("Check failed")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert records.load(download.value.path()).commitment == "0" * 64


def test_the_keyboard_steps_by_move_and_by_bout(page):
    open_record(page, GAME)
    for key, move, table in [
        ("ArrowRight", 1, "9C"),
        ("ArrowRight", 2, "9C 9D"),
        ("ArrowLeft", 1, "9C"),
        ("ArrowDown", 8, ""),
        ("ArrowRight", 9, "10D"),
        ("ArrowUp", 8, ""),
        ("End", 33, "AH"),
        ("Home", 0, ""),
    ]:
        page.keyboard.press(key)
        expect_move(page, move)
        expect_table(page, table)
    page.keyboard.press("Space")
    expect(button(page, "Pause")).to_be_visible()
    expect(page.get_by_role("slider")).not_to_have_value("0")
    page.keyboard.press("Space")
    expect(button(page, "Autoplay")).to_be_visible()


def test_any_position_can_be_seen_from_any_seat_and_found_again(page):
    open_record(page, GAME)
    page.get_by_role("slider").fill("8")
    button(page, "Next move").click()
    game = records.loads(GAME).game()
    position = game.rewound()
    for seat, move in game.history[:9]:
        position.play(move, seat)
    hands = [" ".join(map(str, cards)) for cards in position.hands]
    expect_hand(page, hands[0])
    button(page, "Anna. See it from the next seat").click()
    expect_hand(page, hands[1])

    expect(seat_at(page, 2).get_by_role("img", name="4 cards")).to_be_visible()
    shown = page.get_by_role("listitem").filter(has=seat_at(page, 2)).get_by_role("img", name=" of ")
    expect(shown).to_have_count(0)
    button(page, "Show all hands").click()
    page.wait_for_url("**/*move=9&seat=1&open")
    page.reload()
    expect_move(page, 9)
    expect_hand(page, hands[1])
    assert set(shown.evaluate_all("all => all.map(found => found.ariaLabel)")) == set(map(name_of, hands[2].split()))


def test_a_private_game_is_in_its_players_profile_and_opens_for_anyone_with_the_link(page, new_page):
    sit_down(page, "AS", "7C 8C")
    play_to_the_end(page)
    profile, stranger = f"/players/{session_of(page)['id']}", new_page()
    stranger.goto(profile)
    expect(stranger.get_by_text("No games at public tables yet.")).to_be_visible()

    page.goto(profile)
    page.get_by_role("region", name="Games").get_by_role("link", name="Won").click()
    button(page, "Next move").click()
    button(page, "This game").click()
    expect(page.get_by_text("This link won’t work on other devices")).to_be_visible()
    stranger.goto(page.get_by_label("Link to this position").input_value())
    expect_move(stranger, 1)
    button(stranger, "This game").click()
    with stranger.expect_download() as download:
        stranger.get_by_role("link", name="Download the record").click()
    assert download.value.suggested_filename.endswith(".durak")
    assert records.load(download.value.path()).players == ("Anna", "Elektronik")


def test_play_from_here_takes_a_seat_and_earns_nothing(page):
    open_record(page, ENDING)
    button(page, "Next move").click()
    button(page, "Play from here").click()
    page.get_by_label("Play as").select_option(label="South")
    page.get_by_text("Novice").click()
    button(page, "Take the seat").click()
    page.wait_for_url("**/r/*")
    expect_table(page, "6C")
    expect(hand(page)).to_have_count(1)
    card(page, "7C").press("ArrowUp")
    expect(page.get_by_role("dialog")).to_contain_text("No XP")


def test_a_review_marks_a_thrown_win_and_leads_to_it(new_page):
    page = new_page(viewport=DESKTOP)
    open_record(page, ENDING)
    page.keyboard.press("End")
    button(page, "Review the game").press("Enter")
    review = page.get_by_role("complementary", name="Review")
    graph = review.get_by_role("img", name="The chance starts at 100% and ends at 0%")
    expect(graph).to_be_visible(timeout=COMPILING_MS)
    expect(review).to_contain_text("1 blunder")
    expect(review).to_contain_text("This loss was 100% play and 0% luck.")
    review.get_by_role("button", name="Blunder: attack with 6♣").first.press("Enter")
    expect_move(page, 0)
    expect(hint_line(page)).to_contain_text(re.compile("Better: attack with A♠.*This was a forced win"))


def test_the_note_on_a_move_is_whole_on_the_narrowest_phone(new_page):
    page = new_page(viewport={"width": 320, "height": 568}, locale="de")
    open_record(page, ENDING)
    page.goto("/record/replay?move=0&seat=0&review")
    expect(hint_line(page)).to_contain_text("Besser", timeout=COMPILING_MS)
    page.wait_for_function("line => line.scrollHeight <= line.clientHeight", arg=hint_line(page).element_handle())
