"""Lets compiled code run the network.

Numba's own loops would keep the sums in memory and multiply by every zero. So a layer is written as LLVM vector
instructions, which LLVM fits to whatever processor it runs on.
"""

import math
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from durak.bots.compiled.jit import register, replace_by_llvm
from durak.bots.network import choice, endgame, hidden, inputs, layers, situation

_FLOAT, _WORD = ir.FloatType(), ir.IntType(64)


def _put(row: Any, at: Any, values: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        start = builder.gep(context.make_array(row)(context, builder, args[0]).data, [args[1]])
        for place, kind in enumerate(values):
            value = context.cast(builder, builder.extract_value(args[2], place), kind, types.int8)
            builder.store(value, builder.gep(start, [_WORD(place)]))
        return builder.add(args[1], _WORD(len(values)))

    return types.int64(row, types.int64, values), emit


def _load(builder: Any, data: Any, at: Any, vector: Any) -> Any:
    return builder.load(builder.bitcast(builder.gep(data, [at]), vector.as_pointer()), align=1)


def _positives(builder: Any, data: Any, element: Any, first: int, size: int) -> Any:
    """The set of the places, counted from `first`, that hold a positive number."""
    vector = ir.VectorType(element, size)
    compare = builder.fcmp_ordered if element == _FLOAT else builder.icmp_signed
    above = compare(">", _load(builder, data, _WORD(first), vector), vector(None))
    return builder.zext(builder.bitcast(above, ir.IntType(size)), _WORD)


def _spread(builder: Any, value: Any, vector: Any) -> Any:
    lone = builder.insert_element(vector(None), value, _WORD(0))
    return builder.shuffle_vector(lone, lone, ir.VectorType(ir.IntType(32), vector.count)(None))


def _weights_at(builder: Any, row: Any, at: Any, vector: Any, is_paired: bool) -> list[Any]:
    if not is_paired:
        return [_load(builder, row, at, vector)]
    words = ir.VectorType(ir.IntType(32), vector.count)
    pairs = _load(builder, row, at, words)
    halves = builder.shl(pairs, words(16)), builder.and_(pairs, words(-1 << 16))
    return [builder.bitcast(half, vector) for half in halves]


def _layer(outputs: Any, start: Any, matrix: Any, inputs: Any) -> Any:
    rows, width = matrix.shape
    offsets = (0, width) if (is_paired := matrix.dtype == types.uint32) else (0,)
    # The sums of one block of columns stay in the processor's registers, which have room for 64.
    block = width // math.ceil(width * len(offsets) / 64)
    lanes = math.gcd(block, 16)  # LLVM splits a vector well only if its length is a power of two
    vector = ir.VectorType(_FLOAT, lanes)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        target, base, weights, values = (
            context.make_array(kind)(context, builder, arg).data for kind, arg in zip(signature.args, args, strict=True)
        )
        with cgutils.for_range_slice(builder, _WORD(0), _WORD(width), _WORD(block)) as (first_column, _):
            parts = [builder.add(first_column, _WORD(at)) for at in range(0, block, lanes)]
            columns = [builder.add(part, _WORD(offset)) for part in parts for offset in offsets]
            totals = [cgutils.alloca_once_value(builder, _load(builder, base, at, vector)) for at in columns]
            for first in range(0, rows, 64):
                element = context.get_data_type(inputs.dtype)
                positives = _positives(builder, values, element, first, min(64, rows - first))
                left = cgutils.alloca_once_value(builder, positives)
                with cgutils.for_range(builder, builder.ctpop(positives)):
                    places = builder.load(left)
                    builder.store(builder.and_(places, builder.sub(places, _WORD(1))), left)
                    row = builder.add(builder.cttz(places, cgutils.true_bit), _WORD(first))
                    value = builder.load(builder.gep(values, [row]))
                    factor = _spread(builder, context.cast(builder, value, inputs.dtype, types.float32), vector)
                    line = builder.gep(weights, [builder.mul(row, _WORD(width))])
                    found = [each for part in parts for each in _weights_at(builder, line, part, vector, is_paired)]
                    for weight, total in zip(found, totals, strict=True):
                        product = builder.fmul(factor, weight, flags=["contract"])
                        builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
            for at, total in zip(columns, totals, strict=True):
                address = builder.bitcast(builder.gep(target, [at]), vector.as_pointer())
                builder.store(builder.load(total), address, align=1)
        return context.get_dummy_value()

    return types.void(outputs, start, matrix, inputs), emit


replace_by_llvm(inputs.put, _put)
replace_by_llvm(layers.layer, _layer)
register(inputs)
register(situation, situation.describe_situation)
register(choice, choice.describe_choice)
register(hidden, hidden.describe_hidden, hidden.put_covers)
register(layers, layers.encode_position, layers.score_choice, layers.value_deal, layers.run_value)
register(endgame, endgame.describe_hand, endgame.guess_winner)
