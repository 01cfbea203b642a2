"""The little that the solver asks of numba."""

import hashlib
import pickle
from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.core import serialize
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.extending import intrinsic, register_jitable

from core.fifteen.solver import cache

Function = TypeVar("Function", bound=Callable[..., Any])

_LEAN: dict[str, Any] = {"no_cfunc_wrapper": True}  # nothing is called from C: less to compile


def kernel(function: Function) -> Function:
    """Compile `function` on first use, and keep the machine code in the solver's cache."""
    dispatcher = njit(function, **_LEAN)
    dispatcher._cache = _MachineCode(function.__name__.strip("_"))
    return cast(Function, dispatcher)


class _MachineCode(NullCache):
    """Stands in for numba's `cache=True`, which runs a damaged file without checking it, fails
    on a full disk, and misses edits to the constants that a kernel imports.
    """

    def __init__(self, name: str) -> None:
        self._name = name

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        saved = cache.load(self._entry(signature, context))
        return saved and CompileResult._rebuild(context, *pickle.loads(saved))  # type: ignore[no-untyped-call]

    def save_overload(self, signature: Any, compiled: Any) -> None:
        entry = self._entry(signature, compiled.target_context)
        cache.save(entry, serialize.dumps(compiled._reduce()))  # type: ignore[no-untyped-call]

    def _entry(self, signature: Any, context: Any) -> str:
        """Machine code suits one processor and one set of argument types."""
        key = repr((context.codegen().magic_tuple(), signature))
        return f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:12]}"


def inner(function: Function) -> Function:
    """Compile `function` into the kernels that call it."""
    return register_jitable(forceinline=True, **_LEAN)(function)


def _prefetch(_typing_context: Any, array: Any, index: Any) -> tuple[Any, Callable[..., None]]:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        offset = context.cast(builder, arguments[1], index, types.intp)
        address = builder.bitcast(builder.gep(data, [offset]), ir.IntType(8).as_pointer())
        for_reading, into_every_cache, as_data = map(ir.IntType(32), (0, 3, 1))
        operands = [address, for_reading, into_every_cache, as_data]
        signature = ir.FunctionType(ir.VoidType(), [operand.type for operand in operands])
        function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], signature)
        builder.call(function, operands)

    return types.void(array, index), generate


prefetch = cast(Callable[[Any, Any], None], intrinsic(_prefetch))
"""`prefetch(array, index)` starts loading `array.flat[index]` into the cache, without waiting."""
