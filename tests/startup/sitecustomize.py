"""Torch and numba make millions of lasting objects, and looking for garbage among them takes a tenth of the tests."""

import gc

gc.set_threshold(50_000)
