"""Lets compiled code run the network.

Numba's own loops would keep the sums in memory and multiply by every zero. So a layer is written as LLVM vector
instructions, which LLVM fits to whatever processor it runs on.
"""

import math
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from durak.bots.compiled.jit import register, replace_when_compiled
from durak.bots.network import choice, hidden, inputs, layers, situation

_FLOAT, _WORD = ir.FloatType(), ir.IntType(64)


@intrinsic  # type: ignore[untyped-decorator]
def _put(_: Any, row: Any, at: Any, values: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        start = builder.gep(context.make_array(row)(context, builder, args[0]).data, [args[1]])
        for place, kind in enumerate(values):
            value = context.cast(builder, builder.extract_value(args[2], place), kind, types.int8)
            builder.store(value, builder.gep(start, [_WORD(place)]))
        return builder.add(args[1], _WORD(len(values)))

    return types.int64(row, types.int64, values), emit


def _load(builder: Any, data: Any, at: Any, vector: Any) -> Any:
    return builder.load(builder.bitcast(builder.gep(data, [at]), vector.as_pointer()), align=1)


def _positives(builder: Any, data: Any, element: Any, first: int, count: int) -> Any:
    """The set of the places, counted from `first`, that hold a positive number."""
    vector = ir.VectorType(element, count)
    compare = builder.fcmp_ordered if element == _FLOAT else builder.icmp_signed
    above = compare(">", _load(builder, data, _WORD(first), vector), vector(None))
    return builder.zext(builder.bitcast(above, ir.IntType(count)), _WORD)


@intrinsic  # type: ignore[untyped-decorator]
def _layer(_: Any, outputs: Any, start: Any, matrix: Any, inputs: Any) -> Any:
    rows, width = matrix.shape
    lanes = math.gcd(width, 32)  # LLVM splits a vector well only if its length is a power of two
    vector, parts = ir.VectorType(_FLOAT, lanes), [_WORD(at) for at in range(0, width, lanes)]

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        target, base, weights, values = (
            context.make_array(kind)(context, builder, arg).data for kind, arg in zip(signature.args, args, strict=True)
        )
        totals = [cgutils.alloca_once_value(builder, _load(builder, base, part, vector)) for part in parts]
        for first in range(0, rows, 64):
            positives = _positives(builder, values, context.get_data_type(inputs.dtype), first, min(64, rows - first))
            left = cgutils.alloca_once_value(builder, positives)
            with cgutils.for_range(builder, builder.ctpop(positives)):
                places = builder.load(left)
                builder.store(builder.and_(places, builder.sub(places, _WORD(1))), left)
                row = builder.add(builder.cttz(places, cgutils.true_bit), _WORD(first))
                value = context.cast(builder, builder.load(builder.gep(values, [row])), inputs.dtype, types.float32)
                lone = builder.insert_element(vector(None), value, _WORD(0))
                spread = builder.shuffle_vector(lone, lone, ir.VectorType(ir.IntType(32), lanes)(None))
                line = builder.gep(weights, [builder.mul(row, _WORD(width))])
                for part, total in zip(parts, totals, strict=True):
                    product = builder.fmul(spread, _load(builder, line, part, vector), flags=["contract"])
                    builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
        for part, total in zip(parts, totals, strict=True):
            builder.store(
                builder.load(total), builder.bitcast(builder.gep(target, [part]), vector.as_pointer()), align=1
            )
        return context.get_dummy_value()

    return types.void(outputs, start, matrix, inputs), emit


replace_when_compiled(inputs.put, lambda row, at, values: _put(row, at, values))
replace_when_compiled(layers.layer, lambda outputs, start, matrix, inputs: _layer(outputs, start, matrix, inputs))
register(inputs)
register(situation, situation.describe_situation)
register(choice, choice.describe_choice)
register(hidden, hidden.describe_hidden)
register(layers, layers.encode_position, layers.score_choice, layers.value_deal, layers.run_value)
