"""Compiling with numba."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic, register_jitable

from core.fifteen.solver import cache

Function = TypeVar("Function", bound=Callable[..., Any])

_CONFIG: Any = numba.config
_CONFIG_LOCK = Lock()
_OPTIONS: dict[str, Any] = {"no_cfunc_wrapper": True}  # nothing is called from C: less to compile


def kernel(function: Function) -> Function:
    """Compile `function` for calls from Python, with the argument types of its first call."""
    compiled = None

    @wraps(function)
    def call(*arguments: Any) -> Any:
        nonlocal compiled
        try:
            compiled = compiled or _compile_with_cache(function, arguments)
        except OSError:  # the temporary folder is read-only or full
            compiled = numba.njit(function, **_OPTIONS)
        return compiled(*arguments)

    return cast(Function, call)


def _compile_with_cache(function: Function, arguments: tuple[Any, ...]) -> Any:
    """Compile with numba's cache in a temporary folder, and keep its files in the solver's cache.

    On its own, numba would run a damaged file, and miss edits to the modules that a kernel uses.
    """
    name = function.__name__.strip("_")
    with _CONFIG_LOCK, TemporaryDirectory() as temporary:
        usual, _CONFIG.CACHE_DIR = _CONFIG.CACHE_DIR, temporary
        compiled = numba.njit(function, cache=True, **_OPTIONS)
        _CONFIG.CACHE_DIR = usual
        folder = Path(compiled.stats.cache_path)
        for filename, data in (cache.load(name) or {}).items():
            (folder / filename).write_bytes(data)
        compiled.compile(tuple(map(numba.typeof, arguments)))
        compiled.disable_compile()
        if compiled.stats.cache_misses:
            cache.save(name, {file.name: file.read_bytes() for file in folder.iterdir()})
    return compiled


def inline(function: Function) -> Function:
    """Compile `function` into the kernels that call it."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


def _prefetch(_typing_context: Any, array: Any, index: Any) -> tuple[Any, Callable[..., None]]:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        offset = context.cast(builder, arguments[1], index, numba.types.intp)
        address = builder.bitcast(builder.gep(data, [offset]), ir.IntType(8).as_pointer())
        for_reading, into_every_cache, as_data = map(ir.IntType(32), (0, 3, 1))
        operands = [address, for_reading, into_every_cache, as_data]
        signature = ir.FunctionType(ir.VoidType(), [operand.type for operand in operands])
        function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], signature)
        builder.call(function, operands)

    return numba.types.void(array, index), generate


prefetch = cast(Callable[[Any, Any], None], intrinsic(_prefetch))
"""`prefetch(array, index)` starts loading `array.flat[index]` into the cache, without waiting."""
