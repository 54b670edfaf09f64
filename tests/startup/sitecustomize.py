"""Spares each process of the tests some work that checks nothing."""

import atexit
import gc
import sys

# Torch and numba make millions of lasting objects, and looking for garbage among them takes a tenth of the tests.
gc.set_threshold(50_000)
atexit.register(gc.freeze)  # or every process looks once more as it ends, for a second
sys.modules["rfc3987_syntax"] = None  # jsonschema does without it, and it builds a grammar for a second
