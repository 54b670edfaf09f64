"""Spares the tests from comparing the same kernels with the same plain code thousands of times."""

from functools import partial
from unittest.mock import patch

from sebulba_nb.fast import agreement
from sebulba_nb.fast.role_programs import innermost
from sebulba_nb.nets.network import Network
from sebulba_nb.nets.policies import Policy

_compare = agreement._differing_part
_agreed = set()


def _key(value):
    if isinstance(value, partial):
        return value.func, *map(_key, value.args), repr(value.keywords)
    if isinstance(value, Network):  # one with further inputs has new closures each time
        return innermost(value).actor, innermost(value).critic, _key(value.policy), repr(value.layers)
    if isinstance(value, Policy):
        return type(value), repr(vars(value))
    return value if callable(value) else repr(value)


def _compare_once(compare):
    if (key := _key(compare)) in _agreed:
        return ""
    if not (part := _compare(compare)):
        _agreed.add(key)
    return part


def remembered():
    """Within this, a setup that has agreed is not compared again. So an edit to the code goes unnoticed."""
    return patch.object(agreement, "_differing_part", _compare_once)
