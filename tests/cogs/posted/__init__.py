"""An id of each route as it was first posted, and what its answer must hold.

Add to these lists, and never change a line of them.
"""

import pkgutil
from importlib import import_module

POSTED = {
    custom_id: expected
    for module in pkgutil.iter_modules(__path__, f"{__name__}.")
    for custom_id, expected in import_module(module.name).POSTED.items()
}
