"""A search of a game with no hidden card: two players remain, and the talon holds at most its face-up card.

It is exact unless it is given a margin. Then it stops wherever the endgame network is that sure of the outcome.
"""

import numpy as np

import durak.bots.compiled.network  # noqa: F401
from durak.bots.choices import apply_choice, cost_of, next_to_decide, score_of
from durak.bots.compiled.hashing import mix
from durak.bots.compiled.jit import entry_point, inlined, jitable
from durak.bots.compiled.layout import STATE, Record, copy_all_but_talon
from durak.bots.greedy import WAIT
from durak.bots.network.endgame import GUESSER, guess_winner
from durak.bots.outcomes import DRAWN, LOST, UNKNOWN, WON
from durak.game.core.bits import CARD_COUNT, MoveCode, SeatSet, lowest_bit, push
from durak.game.core.bout import IDLE_BOUTS_TO_DRAW
from durak.game.core.legal import MOST_MOVES, list_moves
from durak.game.core.seats import side_of
from durak.game.core.state import NOBODY

_DEPTH = 600
_MOVE_ROOM = 16_000
_TABLE_BITS = 20
_GUESS_NODES = 8  # a guess takes as long as that many nodes
_FRAME = np.dtype(
    [("state", STATE), *((name, np.int64) for name in ("seat", "first", "next", "end", "key"))], align=True
)
SOLVER = np.dtype(
    [
        ("nodes", np.int64),
        # It is mixed into every stored key, so a new generation empties the table at no cost.
        ("generation", np.int64),
        ("slots", np.int64),
        ("margin", np.float64),  # a logit, or 0 for an exact search
        ("first_guess", np.int64),  # the bout from which it may guess
        ("guesser", GUESSER),
        ("moves", [("count", np.int64), ("codes", np.int64, _MOVE_ROOM + MOST_MOVES)]),
        ("frames", _FRAME, _DEPTH),
        ("table", np.int64, 1 << _TABLE_BITS),
    ],
    align=True,
)

# A table entry is a key with its four low bits replaced: two say what is proved for the defender's opponent, and the
# next two the same for the defender.
_WINS, _CANNOT_WIN = 1, 2


def clear_table(solver: Record, nodes: int, margin: float = 0.0) -> None:
    """Empties the transposition table, and sizes it for `nodes`: a small one fits the processor's cache."""
    solver.generation += 16
    solver.margin = margin
    solver.slots = 1 << min(max(nodes, 1024).bit_length(), _TABLE_BITS)


@inlined
def _copy(target: Record, source: Record) -> None:
    copy_all_but_talon(target, source)
    target.talon[1] = source.talon[1]


@inlined
def _opponent(state: Record) -> int:
    """The other player of the endgame: as a rule the attacker, but a thrower if the attacker has just gone out."""
    others = state.playing & ~(1 << state.defender)
    return lowest_bit(others) if others else int(state.attacker)


@inlined
def _key(state: Record) -> int:
    """A hash of all that the rest of the endgame depends on, whichever seats the two players have."""
    opponent = _opponent(state)
    attacking = state.hands[opponent]
    # Without transfers, each idle bout costs the attacker a card. So the count of them is left out of the key
    # unless the attacker holds enough cards to reach the draw.
    counts = state.transfer or state.idle_bouts + attacking.bit_count() >= IDLE_BOUTS_TO_DRAW - 1
    idle = state.idle_bouts if counts else 0
    may_add = (state.throwers & ~state.passed) >> opponent & 1
    flags = state.limit << 4 | may_add << 3 | (state.playing != state.began_bout) << 2 | state.taking << 1
    flags |= state.waited != 0
    key = mix(mix(attacking, idle << CARD_COUNT), state.hands[state.defender] | flags << CARD_COUNT)
    if state.talon_size:  # it matters who draws first, and what a swap has left or would leave there
        draw = (state.leader == opponent) << 1 | (state.swappable != 0)
        key = mix(key, state.talon[1] | draw << CARD_COUNT)
    if not state.table:
        return key
    return mix(mix(mix(key, state.table), state.shown_this_bout), mix(state.attacks, 0) ^ state.uncovered)


@inlined
def _probe(solver: Record, key: int) -> int:
    entry = solver.table[key >> 4 & (solver.slots - 1)]
    return int(entry & 15 if (entry ^ key ^ solver.generation << 20) >> 4 == 0 else 0)


@inlined
def _store(solver: Record, key: int, shift: int, wins: bool) -> None:
    proved = _WINS << shift | _CANNOT_WIN << (2 - shift) if wins else _CANNOT_WIN << shift
    solver.table[key >> 4 & (solver.slots - 1)] = (key ^ solver.generation << 20) & ~15 | _probe(solver, key) | proved


@inlined
def _guess(solver: Record, state: Record, player: int) -> int:
    """What the network is sure enough of to count as proved."""
    if not solver.margin or state.table or state.talon_size or state.bout < solver.first_guess:
        return 0
    guess_winner(state, solver.guesser)
    solver.nodes += _GUESS_NODES
    logit = solver.guesser.logits[int(player == state.defender)]
    return _WINS if logit > solver.margin else _CANNOT_WIN if logit < -solver.margin else 0


@inlined
def _next_move(frame: Record, moves: Record) -> MoveCode:
    """Takes out the most promising of the frame's untried moves."""
    best, least = frame.next, 1 << 20
    for place in range(frame.next, frame.end):
        cost = cost_of(frame.state, moves.codes[place])
        if cost < least:
            best, least = place, cost
    move: MoveCode = moves.codes[best]
    moves.codes[best] = moves.codes[frame.next]
    frame.next += 1
    return move


@inlined
def _expand(frame: Record, moves: Record) -> None:
    """Plays any forced moves in the frame's state, and lists the moves of its next real decision."""
    state = frame.state
    frame.next = frame.first
    while state.turn != NOBODY:
        frame.seat = next_to_decide(state)
        moves.count = frame.first
        list_moves(state, frame.seat, moves)
        if frame.seat != state.turn:
            push(moves, WAIT)
        frame.end = moves.count
        if frame.end > frame.first + 1:
            return
        apply_choice(state, frame.seat, moves.codes[frame.first])


@jitable
def _forces_win(solver: Record, start: Record, player: int, last_node: int) -> int:
    """1 if `player` can force a win, 0 if not, or UNKNOWN. It keeps its own stack: Numba can't cache recursion."""
    frames, moves = solver.frames, solver.moves
    _copy(frames[0].state, start)
    frames[0].first = depth = 0
    while True:
        frame = frames[depth]
        state = frame.state
        _expand(frame, moves)
        solver.nodes += 1
        if state.turn == NOBODY:
            proved = _WINS if state.losers and not state.losers >> player & 1 else _CANNOT_WIN
        else:
            frame.key = _key(state)
            proved = _probe(solver, frame.key) >> (2 if player == state.defender else 0) & 3
            proved = proved or _guess(solver, state, player)
        if proved:
            wins = proved == _WINS
            # Back up to the nearest frame whose player is not content with this outcome and has a move left to try.
            while True:
                if depth == 0:
                    return 1 if wins else 0
                depth -= 1
                frame = frames[depth]
                if wins != (frame.seat == player) and frame.next < frame.end:
                    break
                _store(solver, frame.key, 2 if player == frame.state.defender else 0, wins)
        if solver.nodes >= last_node or depth + 1 == _DEPTH or frame.end > _MOVE_ROOM:
            return UNKNOWN
        depth += 1
        child = frames[depth]
        child.first = frame.end
        _copy(child.state, frame.state)
        apply_choice(child.state, frame.seat, _next_move(frame, moves))


@jitable
def find_losers(solver: Record, state: Record, nodes: int) -> SeatSet:
    """Who loses an endgame under best play: nobody in a draw, and UNKNOWN if that takes more than `nodes` to find."""
    last_node = solver.nodes + nodes
    player, rival = _opponent(state), state.defender
    if solver.margin and not state.table and not state.talon_size:
        guess_winner(state, solver.guesser)
        if solver.guesser.logits[1] > solver.guesser.logits[0]:  # a win that is found spares the second search
            player, rival = rival, player
    for _ in range(2):
        wins = _forces_win(solver, state, player, last_node)
        if wins:
            return UNKNOWN if wins == UNKNOWN else side_of(state, rival)
        player, rival = rival, player
    return 0


@jitable
def solve(solver: Record, state: Record, seat: int, nodes: int) -> int:
    """WON, DRAWN or LOST for `seat` under best play in an endgame, or UNKNOWN if that takes more than `nodes`."""
    if state.turn == NOBODY:
        return int(2 * score_of(state, seat))
    losers = find_losers(solver, state, nodes)
    if losers == UNKNOWN:
        return UNKNOWN
    if not losers:
        return DRAWN if state.teams or seat in (_opponent(state), state.defender) else WON
    return LOST if losers >> seat & 1 else WON


@entry_point
def solve_after(solver: Record, state: Record, seat: int, move: MoveCode, nodes: int, after: Record) -> int:
    """What `solve` says of the position after a move."""
    _copy(after, state)
    apply_choice(after, seat, move)
    return solve(solver, after, seat, nodes)
