"""A review as text for a terminal."""

from collections.abc import Sequence

from durak.review.verdicts import MARKS, Decision, Forced, Moment, ReasonCode, Review

REASONS: dict[ReasonCode, str] = {
    "trump-given": "It hands the trump {card} to a player who is taking.",
    "trump-spent": "It spends the trump {card} where a plain card would do.",
    "opened-rank": "It opens a rank that an attacker was known to hold: {card}.",
    "high-cover": "The lower {card} would have covered it.",
    "known-cover": "The defender was known to hold {card}, which beats it.",
    "kept-card": "The defender was taking, so {card} could have gone too.",
}
FORCED: dict[Forced, str] = {"win": "a forced win", "draw": "a forced draw", "loss": "a forced loss"}
PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}
BARS, PLAIN_BARS = "▁▂▃▄▅▆▇█", "_.:-=+*#"
GRAPH_WIDTH = 60


def describe(review: Review, names: Sequence[str], bars: str = BARS) -> str:
    if not review.decisions:
        return "Nobody had a choice to make in this game."
    lines = ["The chance of not being the durak, as each player could judge it. A draw counts as a half."]
    for seat, name in enumerate(names):
        lines += ["", *_player(review, seat, name, bars)]
    if review.moments:
        lines += ["", "What decided the game"]
        lines += [f"  {_moment(moment, review, names[moment.seat])}" for moment in review.moments]
    return "\n".join(lines)


def _player(review: Review, seat: int, name: str, bars: str) -> list[str]:
    own = [decision for decision in review.decisions if decision.seat == seat]
    marks = [decision.mark for decision in own]
    counts = [_count(len(own), "decision", "decisions")]
    counts += [_count(marks.count(mark), mark, PLURALS[mark]) for mark in reversed(MARKS)]
    lines = [f"{name}: {', '.join(counts)}"]
    if own:
        chances = [decision.chance for decision in own] + (review.outcomes or [])[seat : seat + 1]
        width = min(len(chances), GRAPH_WIDTH)
        shown = [chances[column * (len(chances) - 1) // max(1, width - 1)] for column in range(width)]
        graph = "".join(bars[min(int(chance * len(bars)), len(bars) - 1)] for chance in shown)
        lines.append(f"  {_percent(chances[0])} {graph} {_percent(chances[-1])}")
    standing = None
    for decision in own:
        if decision.mark:
            lines += _marked(decision)
        elif decision.forced and decision.forced != standing:
            lines.append(f"  Move {decision.number}, bout {decision.bout}: this was {FORCED[decision.forced]}.")
        standing = decision.forced_after or decision.forced
    return lines


def _marked(decision: Decision) -> list[str]:
    change = f"{_percent(decision.chance)} to {_percent(decision.chance_after)}"
    notes = ["Better was to wait." if decision.better == "wait" else f"Better was {decision.better}."]
    if decision.forced and decision.forced_after:
        notes.append(f"This was {FORCED[decision.forced]}, and became {FORCED[decision.forced_after]}.")
    if decision.reason:
        notes.append(REASONS[decision.reason.code].format(card=decision.reason.card))
    heading = f"  Move {decision.number}, bout {decision.bout}: {decision.move}, {decision.mark} ({change})"
    return [heading, *(f"    {note}" for note in notes)]


def _moment(moment: Moment, review: Review, name: str) -> str:
    change = f"from {_percent(moment.before)} to {_percent(moment.after)}"
    if moment.kind == "swing":
        direction = "risen" if moment.after > moment.before else "fallen"
        return f"By move {moment.number}, the chance of {name} had {direction} {change}."
    move = next(decision.move for decision in review.decisions if decision.number == moment.number)
    return f"At move {moment.number}, {move} took {name} {change}."


def _percent(chance: float) -> str:
    """A half is rounded up, as the browser does it."""
    return f"{(round(chance * 1000) + 5) // 10}%"


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"
