"""The results as text, made from their JSON."""

from typing import Any

from durak.arena.match import Match
from durak.game.rules import house_rules

CLOCKS = {"cpu": "CPU time", "real": "Real time"}


def describe_match(facts: dict[str, Any], match: Match) -> str:
    rows = [("Games", _games(facts))]
    if facts["deals"]:
        a, b = (facts["time"][side] for side in "ab")
        rows += _outcome(facts, match.sides)
        rows.append((CLOCKS[a["clock"]], f"{facts['a']}: {_times(a)}"))
        rows.append(("" if a["clock"] == b["clock"] else CLOCKS[b["clock"]], f"{facts['b']}: {_times(b)}"))
    title = f"{facts['a']} against {facts['b']}: {_table(match)}"
    return "\n".join([title, *(f"{heading:11} {text}" for heading, text in rows)])


def describe_round_robin(facts: dict[str, Any], match: Match) -> str:
    """The cross-table, strongest first."""
    ratings = facts["ratings"]
    order = sorted(range(len(ratings)), key=lambda bot: -ratings[bot]["elo"])
    rows = [["", "Bot", "Elo", "95%", *(str(place + 1) for place in range(len(order))), "A decision"]]
    for place, bot in enumerate(order, 1):
        rating, scores = ratings[bot], [facts["cross_table"][bot][other] for other in order]
        margin, time = rating["elo_interval"][1] - rating["elo"], rating["time"]
        cells = [str(place), rating["bot"], f"{round(rating['elo']):+}", f"+/-{margin:.0f}"]
        cells += ["-" if score is None else f"{score:.3f}" for score in scores]
        rows.append([*cells, f"{_ms(time['ms_per_decision'])} {CLOCKS[time['clock']].removesuffix(' time').lower()}"])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(cell.ljust(widths[at]) if at == 1 else cell.rjust(widths[at]) for at, cell in enumerate(row))
        for row in rows
    ]
    legend = "Under each number is the row's score against that bot. The ratings average 0."
    return "\n".join([f"Round-robin: {_table(match)}. Games: {_games(facts)}", "", *lines, "", legend])


def _table(match: Match) -> str:
    changes = [f"{name}={value}".lower() for name, value in house_rules(match.rules).items()]
    players = f"{match.players} players" + (" in teams" if match.sides < match.players else "")
    return ", ".join([match.rules.name, *changes, players])


def _games(facts: dict[str, Any]) -> str:
    return f"{facts['games']:,} in {facts['deals']:,} deals, seed {facts['seed']}"


def _outcome(facts: dict[str, Any], sides: int) -> list[tuple[str, str]]:
    low, high = facts["elo_interval"]
    elo = _elo(facts["elo"], "+" if facts["score"] else "-")
    elo_row = ("Elo", f"{elo} (95%: {_elo(low, '-')} to {_elo(high, '+')})")
    if sides == 2:
        counts = f"won {facts['wins']:,}, drew {facts['draws']:,}, lost {facts['losses']:,}"
        return [("Result", counts), ("Score", _share(facts, "score")), elo_row]
    return [
        ("Result", f"durak in {facts['losses']:,}, with {facts['draws']:,} drawn"),
        ("Durak rate", f"{_share(facts, 'durak_rate')}, where a fair share is {facts['fair_share']:.3f}"),
        ("Score", f"{_share(facts, 'score')}, by order of going out"),
        elo_row,
    ]


def _share(facts: dict[str, Any], name: str) -> str:
    low, high = facts[f"{name}_interval"]
    return f"{facts[name]:.3f} (95%: {low:.3f} to {high:.3f})"


def _elo(difference: float | None, sign: str) -> str:
    return f"{sign}inf" if difference is None else f"{round(difference):+}"


def _times(times: dict[str, float | None]) -> str:
    decision, choice, longest = (_ms(times[key]) for key in ("ms_per_decision", "ms_per_choice", "longest_ms"))
    return f"{decision} a decision, {choice} where it had a choice, {longest} at most"


def _ms(ms: float | None) -> str:
    if ms is None:
        return "none"
    return f"{ms:.3f} ms" if ms < 1 else f"{ms:,.1f} ms"
