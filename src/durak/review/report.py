"""A review, or the sum of several, as text for a terminal."""

from collections.abc import Collection, Sequence

from durak.review.sentences import KINDS, counted
from durak.review.verdicts import MARKS, Breakdown, Decision, Forced, Mistakes, Moment, Review

FORCED: dict[Forced, str] = {"win": "a forced win", "draw": "a forced draw", "loss": "a forced loss"}
PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}
TRENDS = {"better": "Getting better.", "worse": "Getting worse.", "unclear": "No clear change yet."}
# What a swing is called by its owner, for a fall and for a rise.
SWINGS = {
    "cards": ("Bad luck with the cards", "Good luck with the cards"),
    "others": ("Hurt by another player's move", "Helped by another player's move"),
    "own": ("Hurt by own moves", "Helped by own moves"),
}
BARS, PLAIN_BARS = "▁▂▃▄▅▆▇█", "_.:-=+*#"
GRAPH_WIDTH = 60


def describe(
    review: Review, names: Sequence[str], bars: str = BARS, seats: Collection[int] = (), left: Collection[int] = ()
) -> str:
    """For the players in `seats`, or else for all."""
    if not review.decisions:
        return "Nobody had a choice to make in this game."
    lines = ["The chance of not being the durak, with good play, as each player could see it. A draw counts as a half."]
    for seat in seats or range(len(names)):
        lines += ["", *_player(review, seat, names[seat], bars)]
        if review.moments_by_seat and review.breakdowns:
            told = _deciding(review, review.moments_by_seat[seat], seat, names, left)
            lines.append(f"  What decided the game for {names[seat]}")
            lines += [f"    {line}" for line in (*told, *_play_and_luck(review.breakdowns[seat], not left))]
    return "\n".join(lines)


def describe_mistakes(mistakes: Mistakes, name: str, bars: str = BARS) -> str:
    by_game = mistakes.lost_by_game
    if not by_game:
        return f"{name} had no choice to make in these games."
    games = counted(len(by_game), "game", "games")
    if not mistakes.marked:
        return f"{name} made no mistakes in {games}."
    count = round(mistakes.marked * len(by_game))
    lines = [f"{name} made {counted(count, 'mistake', 'mistakes')} in {games}. {_each(sum(by_game) / count)}"]
    if mistakes.trend:
        graph = _graph([lost / max(by_game) for lost in by_game], bars)
        lines.append(f"  What they cost, game by game: {graph} {TRENDS[mistakes.trend.direction]}")
    for kind in mistakes.kinds:
        each = _each(kind.lost * len(by_game) / kind.count)
        lines += ["", f"  {KINDS[kind.kind][0]}: {counted(kind.count, 'time', 'times')}. {each}"]
        for example in kind.examples:
            lines += [f"    {example.game}", *(f"    {line}" for line in _explained(example.decision))]
    return "\n".join(lines)


def _each(cost: float) -> str:
    return f"On average, each lowered the chance by {_percent(cost)}."


def _player(review: Review, seat: int, name: str, bars: str) -> list[str]:
    own = [decision for decision in review.decisions if decision.seat == seat]
    marks = [decision.mark for decision in own]
    counts = [counted(len(own), "decision", "decisions")]
    counts += [counted(marks.count(mark), mark, PLURALS[mark]) for mark in reversed(MARKS)]
    lines = [f"{name}: {', '.join(counts)}"]
    if own:
        chances = [decision.chance for decision in own] + (review.outcomes or [])[seat : seat + 1]
        lines.append(f"  {_percent(chances[0])} {_graph(chances, bars)} {_percent(chances[-1])}")
    standing, costliest = None, {decision.number: decision for decision in review.costliest[seat]}
    for decision in (costliest.get(each.number, each) for each in own):
        if decision.better:
            lines += _explained(decision)
        elif decision.forced and decision.forced != standing:
            lines.append(f"  Move {decision.number}, bout {decision.bout}: this was {FORCED[decision.forced]}.")
        standing = decision.forced_after or decision.forced
    return lines


def _explained(decision: Decision) -> list[str]:
    change = f"{_percent(decision.chance)} to {_percent(decision.chance_after)}"
    notes = ["Better was to wait." if decision.better == "wait" else f"Better was {decision.better}."]
    if decision.forced and decision.forced_after:
        notes.append(f"This was {FORCED[decision.forced]}, and became {FORCED[decision.forced_after]}.")
    if decision.kind:
        notes.append(f"{KINDS[decision.kind][0]}. {decision.sentence}")
    heading = (
        f"  Move {decision.number}, bout {decision.bout}: {decision.move}, {decision.mark or 'small slip'} ({change})"
    )
    return [heading, *(f"    {note}" for note in notes)]


def _deciding(
    review: Review, moments: Sequence[Moment], seat: int, names: Sequence[str], left: Collection[int]
) -> list[str]:
    own = [decision for decision in review.decisions if decision.seat == seat]
    lines = [f"{names[leaver]} left the game." for leaver in left]
    if not own:
        lines.append(f"{names[seat]} had no choice to make.")
    elif not any(decision.mark for decision in own):
        found = "made no real mistake, only small slips" if review.costliest[seat] else "always chose a best move"
        lines.append(f"{names[seat]} {found}.")
    if own and not moments and not left:
        lines.append(f"The game never turned: the chance was {_percent(own[0].chance)} at the first choice.")
    by_number = {decision.number: decision for decision in review.decisions}
    for moment in moments:
        change = f"from {_percent(moment.before)} to {_percent(moment.after)}"
        if moment.kind == "error":
            lines.append(f"At move {moment.number}, {by_number[moment.number].move} took the chance {change}.")
            continue
        cause = SWINGS[moment.owner][moment.after > moment.before]
        line = f"{cause} in moves {moment.since} to {moment.number}: {change}."
        if moment.error_at:
            line += f" {names[by_number[moment.error_at].seat]} made a mistake at move {moment.error_at}."
        if moment.drawn:
            line += f" {names[seat]} drew {' '.join(moment.drawn)}."
        lines.append(line)
    return lines


def _play_and_luck(breakdown: Breakdown, played_out: bool) -> list[str]:
    parts = {
        "The deal": breakdown.deal,
        "The cards that came later": breakdown.cards,
        "Own moves": breakdown.own,
        "Other players' mistakes": breakdown.others,
    }
    luck = round(10 * breakdown.luck) * 10
    result = {0.0: "loss", 1.0: "win"}.get(breakdown.end) if played_out else None
    return [
        *([f"This {result} was {100 - luck}% play and {luck}% luck."] if result else []),
        f"From {_percent(breakdown.even)} before the deal to {_percent(breakdown.end)}:",
        *(f"  {name:26}{round(100 * part):+4}%" for name, part in parts.items()),
    ]


def _graph(shares: Sequence[float], bars: str) -> str:
    width = min(len(shares), GRAPH_WIDTH)
    shown = [shares[column * (len(shares) - 1) // max(1, width - 1)] for column in range(width)]
    return "".join(bars[min(int(share * len(bars)), len(bars) - 1)] for share in shown)


def _percent(chance: float) -> str:
    """A half is rounded up, as the browser does it."""
    return f"{(round(chance * 1000) + 5) // 10}%"
