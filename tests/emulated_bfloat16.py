"""Imported first, this makes the kernels take their path for AVX-512 with bfloat16, on any processor.

The two instructions are replaced by what Intel's manual says that they do.
"""

from unittest.mock import patch

from llvmlite import binding, ir

import sebulba_nb.core.kernels  # noqa: F401  (so that numba is not misled too)

FLOATS, WORDS = ir.VectorType(ir.FloatType(), 16), ir.VectorType(ir.IntType(32), 16)


def emulated(builder, text, constraints, *operands):
    first, second = (builder.bitcast(each, WORDS) for each in operands[:2])
    if text == "vdpbf16ps $2, $1, $0":
        total = operands[2]
        for half, amount in ((builder.and_, -(2**16)), (builder.shl, 16)):
            a, b = (builder.bitcast(half(each, WORDS([amount] * 16)), FLOATS) for each in (first, second))
            total = builder.fadd(total, builder.fmul(a, b))
        return total
    assert text == "vcvtne2ps2bf16 $1, $2, $0"  # in this syntax, the first operand fills the lower half
    halves = []
    for words in (first, second):
        odd = builder.and_(builder.lshr(words, WORDS([16] * 16)), WORDS([1] * 16))
        rounded = builder.lshr(builder.add(builder.add(words, WORDS([0x7FFF] * 16)), odd), WORDS([16] * 16))
        halves.append(builder.trunc(rounded, ir.VectorType(ir.IntType(16), 16)))
    order = ir.VectorType(ir.IntType(32), 32)(list(range(32)))
    return builder.bitcast(builder.shuffle_vector(*halves, order), FLOATS)


with (
    patch.object(binding, "get_host_cpu_features", lambda: {"avx512f": True, "avx512bf16": True}),
    patch.object(binding, "get_host_cpu_name", lambda: "znver4"),
):
    from sebulba_nb.fast import bfloat16, products  # noqa: F401

bfloat16.instruction = emulated
