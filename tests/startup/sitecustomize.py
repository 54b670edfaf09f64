"""Torch and numba make millions of lasting objects, and looking for garbage among them takes a tenth of the tests."""

import atexit
import gc

gc.set_threshold(50_000)
atexit.register(gc.freeze)  # or every process looks once more as it ends, for a second
