"""Turn the workbook on standard input into JSON: the rows of each sheet, as text.

This runs as a process of its own, under a cap on memory. A few kilobytes of workbook can describe
gigabytes of cells, and calamine aborts the whole process when memory runs out.
"""

import json
import sys
from io import BytesIO

from python_calamine import CalamineWorkbook, SheetVisibleEnum

MAX_MEMORY = 160 * 2**20


def _text(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    book = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
    sheets = {}
    for name in (s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible):
        rows = book.get_sheet_by_name(name, load_merged_cells=False).to_python(False)
        sheets[name] = [[_text(cell) for cell in row] for row in rows]
    sys.stdout.write(json.dumps(sheets))


if __name__ == "__main__":
    main()
