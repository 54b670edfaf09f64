"""Imported first, this makes the kernels take their path for AVX-512 with bfloat16, on any processor.

The instruction is replaced by what Intel's manual says that it does.
"""

from unittest.mock import patch

from llvmlite import binding, ir

import sebulba_nb.core.kernels  # noqa: F401  (so that numba is not misled too)

FLOATS, WORDS = ir.VectorType(ir.FloatType(), 16), ir.VectorType(ir.IntType(32), 16)


def emulated(builder, text, constraints, *operands):
    first, second = (builder.bitcast(each, WORDS) for each in operands[:2])
    assert text == "vdpbf16ps $2, $1, $0"
    total = operands[2]
    for half, amount in ((builder.and_, -(2**16)), (builder.shl, 16)):
        a, b = (builder.bitcast(half(each, WORDS([amount] * 16)), FLOATS) for each in (first, second))
        total = builder.fadd(total, builder.fmul(a, b))
    return total


with (
    patch.object(binding, "get_host_cpu_features", lambda: {"avx512f": True, "avx512bf16": True}),
    patch.object(binding, "get_host_cpu_name", lambda: "znver4"),
):
    from sebulba_nb.fast import pairs, products  # noqa: F401

pairs.instruction = emulated
