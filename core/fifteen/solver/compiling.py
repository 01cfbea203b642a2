"""The little that the solver asks of numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic, register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_LEAN: dict[str, Any] = {"no_cfunc_wrapper": True}  # nothing is called from C: less to compile


def kernel(function: Function) -> Function:
    """Compile `function` on first use, and keep the result on disk if there is a place for it.

    numba notices edits only to a kernel's own file. So kernels that call each other share one,
    and after changing a constant that a kernel imports, delete this package's `__pycache__`.
    """
    try:
        return cast(Function, njit(function, cache=True, **_LEAN))
    except RuntimeError:  # no writable cache folder
        return cast(Function, njit(function, **_LEAN))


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
