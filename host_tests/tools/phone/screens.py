"""Walks through every kind of screen. Each walk yields a name wherever there is one to look at."""

NAMES = ("Ann", "Bo", "Cy", "Di")
LONG_NAMES = (
    "Maximiliana Featherstonehaugh",
    "李娜",
    "Αλέξανδρος Παπαδόπουλος",
    "<b>Wu</b> & co",
    "محمد عبد الله",
    "Zoë O\N{RIGHT SINGLE QUOTATION MARK}Neil",
)


def four_handed(tab):
    yield "names"
    tab.fill("Ann", "Bo", "Ann", "Di")
    yield "refusal"
    tab.fill(*NAMES)
    yield "start"
    tab.press("Ann")
    yield "deal"
    tab.press("Bo")
    yield "trump"
    tab.press("Hearts", "Alone")
    yield "play"
    tab.press("March +4", "Menu")
    yield "menu"
    tab.open_more()
    yield "files"
    tab.press("Close", "House rules")
    yield "rules"
    tab.press("Back", "Summary")
    yield "summary"
    tab.tap(tab.screen.locator("table button").first)
    tab.tap(tab.page.get_by_role("button", name="Remove"))
    yield "question"
    tab.press("To the game")
    tab.keys("TL TL BR TR  TL TL BR TR  TL TL BR TR")
    yield "over"
    tab.press("Tonight")
    yield "tonight"


def six_handed(tab):
    tab.set("Players a side", "3")
    yield "names"
    tab.fill(*LONG_NAMES)
    yield "start"
    tab.press(LONG_NAMES[0])
    yield "deal"
    tab.keys("TL BL")
    yield "play"
    tab.press("Menu", "New game", "Yes", "Menu", "Score only", LONG_NAMES[0])
    tab.keys("TL")
    yield "points"


def two_handed(tab):
    tab.set("Players a side", "1")
    tab.fill(*NAMES[:2])
    tab.press("Menu", "Score only")
    yield "start"
    tab.press("Ann", "Bo +2")
    yield "deal"


def cutthroat(tab):
    tab.set("Game", "Cutthroat")
    tab.fill(*NAMES[:3])
    tab.press("Ann", "Bo", "Clubs")
    yield "play"


def bid_euchre(tab):
    tab.set("Game", "Bid Euchre")
    tab.fill(*NAMES)
    tab.press("Ann", "Bo", "More", "Partner's best")
    yield "trump"


def score_only(tab):
    tab.without_names().press("Menu", "Score only")
    tab.keys("TL TL TR")
    yield "deal"


WALKS = (four_handed, six_handed, two_handed, cutthroat, bid_euchre, score_only)
