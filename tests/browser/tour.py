"""A walk through every screen around the table, with the longest names and the fullest rooms."""

from playwright.sync_api import expect

from durak.locales import catalogue
from tests.browser.pages import button, close_dialog, open_room, session_of, sign_up

LONG_NAME = "Wilhelmina Wolkonskaya W"


def tour(new_page, language):
    """Yields a name and a page for each screen."""
    words = catalogue(language)
    host, friend = new_page(locale=language), new_page(locale=language)

    def dialog(name, page, opener):
        opener.click()
        expect(page.get_by_role("dialog")).to_be_visible()
        yield name, page
        close_dialog(page)

    def screen(name, page, text):
        expect(page.get_by_text(text).first).to_be_visible()
        yield name, page

    friend.goto("/")
    yield from screen("home", friend, words["shell.home.quickPlay"])
    yield from dialog("quick-setup", friend, friend.get_by_role("button", name=words["shell.home.setup"]))
    yield from dialog("join", friend, button(friend, words["shell.home.join"]))
    for tab in "learn", "club", "me":
        friend.goto(f"/{tab}")
        expect(friend.get_by_role("heading", level=1)).to_be_visible()
        yield tab, friend
    friend.goto("/practice")
    friend.get_by_text(words["rules.houseRules"], exact=True).click()
    friend.get_by_text(words["rules.group.throwIn"], exact=True).last.click()
    friend.get_by_role("checkbox", name=words["rules.option.five_until_discard"]).check()
    yield "practice", friend
    sign_up(friend, "Вера")  # before asking for advice makes up a name
    position = "?game=durok&deck=52&talon=3&others=4-5-6&attacker=3&trump=2H&hand=7C-10H-AD&table=6C.8C-8D&known1=AS"
    friend.goto(f"/advice{position}")
    friend.get_by_role("button", name=words["advice.place.table"]).first.click()
    yield "advice-entry", friend
    friend.goto(f"/advice/moves{position}&discards=AS")
    yield from screen("advice-impossible", friend, words["advice.impossible"])
    friend.goto("/new")
    yield from screen("new-table", friend, words["rooms.clock"])
    friend.goto("/r/ZZZZZZ")
    yield from screen("wrong-code", friend, words["errors.room_not_found"])

    room = {"preset": "transfer", "options": {"deck": 52, "hand_size": 5}, "turn_seconds": 30, "stake": True}
    open_room(small := new_page(locale=language), "Anna", seats=4, preset="transfer")
    yield from screen("waiting-alone", small, words["rooms.invite.fromCheckout"])
    code = open_room(host, LONG_NAME, seats=10, private=False, bots=[None, *["novice"] * 6], **room)
    friend.goto(f"/r/{code}")
    yield from screen("waiting-guest", friend, words["rooms.invite.fromCheckout"])
    yield from screen("waiting-host", host, "Вера")
    yield from dialog("seat-person", host, host.get_by_role("button", name="Вера"))
    yield from dialog("seat-free", host, host.get_by_role("button", name=words["rooms.seat.free"]).first)
    yield from dialog("change-table", host, button(host, words["rooms.change"]))
    yield from dialog("qr", host, button(host, words["rooms.invite.enlarge"]))
    yield from dialog("rename", host, host.get_by_role("button", name=LONG_NAME))
    yield from dialog("leave", host, button(host, words["shell.back"]))

    tab = host.context.new_page()
    tab.goto("/")
    yield from screen("home-returning", tab, words["shell.open.join"])
    tab.goto(f"/r/{code}")
    yield from screen("who", tab, words["players.who"])
    yield from dialog("sign-in", tab, button(tab, words["players.signIn.withPassword"]))
    tab.get_by_role("button", name=LONG_NAME).click()
    yield from screen("play-here", host, words["rooms.playHere"])

    tab.goto(f"/players/{session_of(tab)['id']}")
    yield from screen("profile", tab, words["account.account.guest"])
    yield from dialog("claim", tab, button(tab, words["account.claim.title"]))
    yield from dialog("delete", tab, button(tab, words["account.delete"]))
    button(tab, words["account.link.title"]).click()
    link = tab.get_by_label(words["account.link.label"]).input_value()
    yield "link", tab
    tab.goto(link)
    yield from screen("link-opened", tab, words["account.arrive.title"])
    yield from dialog("report", friend, button(friend, words["players.report"]))
    tab.goto("/ranking")
    tab.wait_for_load_state("networkidle")
    yield "ranking", tab

    tab.goto("/offline")
    yield from screen("offline", tab, words["offline.about"])
    tab.goto("/watch")
    yield from screen("watch", tab, words["lobby.watch"])
    tab.goto(f"/players/{session_of(friend)['id']}")
    button(tab, words["people.friendship.opponent"]).click()
    yield from screen("other-profile", tab, words["people.friendship.asked"])
    friend.goto("/")
    yield from dialog("seek-setup", friend, button(friend, words["lobby.setup"]))
    button(friend, words["lobby.play"]).click()
    expect(button(friend, words["shell.cancel"])).to_be_visible()
    yield "home-seeking", friend
    friend.locator("nav a[href='/club']").click()
    yield from screen("club-asked", friend, words["people.asking"])
    friend.get_by_role("link", name=words["people.all"], exact=True).click()
    yield from screen("people", friend, words["people.showOnline"])
    tab.get_by_role("button", name=words["people.challenge"]).click()
    expect(button(friend, words["lobby.accept"])).to_be_enabled()
    yield "challenged", friend

    tab.goto("/new-tournament")
    tab.get_by_label(words["tournaments.new.name"], exact=True).fill(LONG_NAME)
    yield "new-tournament", tab
    button(tab, words["tournaments.new.action"]).click()
    yield from screen("tournament", tab, words["tournaments.standings.none"])
