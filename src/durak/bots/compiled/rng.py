"""Quick seeded randomness for compiled code. Real deals never use it."""

from random import Random
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.extending import intrinsic

from durak.bots.compiled.jit import inlined
from durak.bots.compiled.layout import RNG, Record, new
from durak.game.core.bits import CardSet

_MULTIPLIER = np.uint64(6364136223846793005)
_STEP = np.uint64(1442695040888963407)
_HALF = np.uint64(32)


def new_rng(random: Random) -> Record:
    return new(RNG, seed=random.getrandbits(64))


@inlined
def below(rng: Record, bound: int) -> int:
    """A number from 0 to `bound` - 1, from the top half of a 64-bit linear congruential generator."""
    rng.seed = rng.seed * _MULTIPLIER + _STEP
    return int(np.int64(rng.seed >> _HALF)) * bound >> 32


@inlined
def uniform(rng: Record) -> float:
    """A number between 0 and 1, and never either."""
    return (below(rng, 1 << 30) + 0.5) / (1 << 30)


# Where the processor has it, one PDEP instruction does the work of the loop below.
if "+bmi2" in cpu_target.target_context.codegen().magic_tuple()[2]:

    @intrinsic  # type: ignore[untyped-decorator]
    def nth_member(_: Any, members: Any, n: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            word = ir.IntType(64)
            shape = ir.FunctionType(word, [word, word])
            deposit = cgutils.get_or_insert_function(builder.module, shape, "llvm.x86.bmi.pdep.64")
            return builder.call(deposit, [builder.shl(word(1), args[1]), args[0]])

        return types.int64(types.int64, types.int64), emit

else:

    @inlined
    def nth_member(members: int, n: int) -> int:
        """The set of a set's nth lowest member, from 0. It is empty if there are too few."""
        for _ in range(n):
            members &= members - 1
        return members & -members


@inlined
def pick(rng: Record, members: int) -> int:
    """The set of one random member."""
    member: int = nth_member(members, below(rng, members.bit_count()))
    return member


@inlined
def stack_talon(state: Record, cards: CardSet, start: int, rng: Record) -> None:
    """Lays `cards` in random order on the talon's `start` bottom cards."""
    for size in range(start, start + cards.bit_count()):
        card = pick(rng, cards)
        cards ^= card
        state.talon[size + 1] = state.talon[size] | card
