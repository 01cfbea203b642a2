"""The decorator for compiled functions."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile `function` on first use, and keep the result on disk if there is a place for it.

    numba notices edits only to a kernel's own file, so kernels that call each other share one.
    """
    try:
        return cast(Function, njit(function, cache=True))
    except RuntimeError:  # no writable cache folder
        return cast(Function, njit(function))
