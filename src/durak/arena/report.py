"""The standings as text."""

from typing import Any

from durak.arena.standings import Standings
from durak.game import PRESETS


def describe(standings: Standings) -> str:
    match, facts = standings.match, standings.summary()
    usual = PRESETS[match.rules.name].options()
    changes = [f"{name}={value}".lower() for name, value in facts["options"].items() if value != usual[name]]
    table = f"{match.players} players" + (" in teams" if match.sides < match.players else "")
    lines = [f"{match.a.label} against {match.b.label}: {', '.join([match.rules.name, *changes, table])}"]
    rows = [("Games", f"{facts['games']:,} in {facts['deals']:,} deals, seed {match.seed}")]
    if standings.deals:
        rows += _outcome(facts, match.sides)
        rows += [("CPU time" if side == "a" else "", f"{facts[side]}: {_times(facts['time'][side])}") for side in "ab"]
    return "\n".join(lines + [f"{heading:11} {text}" for heading, text in rows])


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
