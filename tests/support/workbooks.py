"""Workbooks for tests: .xlsx as openpyxl saves it, and .ods written from its specification."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def xlsx(**sheets):
    """Each sheet is a list of rows, or a dict of cells such as {"A1": 3}."""
    book, file = Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        if isinstance(rows, dict):
            for place, value in rows.items():
                sheet[place] = value
        else:
            for row in rows:
                sheet.append(row)
    book.save(file)
    return file.getvalue()


def ods(rows, repeat=1, across=1):
    """Each row comes `repeat` times, and each cell `across` times."""

    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        return (
            f'<table:table-cell table:number-columns-repeated="{across}" office:value-type={kind}>'
            f"<text:p>{value}</text:p></table:table-cell>"
        )

    table = "".join(
        f'<table:table-row table:number-rows-repeated="{repeat}">{"".join(map(cell, row))}'
        "</table:table-row>"
        for row in rows
    )
    urn, file = "urn:oasis:names:tc:opendocument:xmlns", BytesIO()
    spaces = " ".join(f'xmlns:{name}="{urn}:{name}:1.0"' for name in ("office", "table", "text"))
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", f'<manifest xmlns="{urn}:manifest:1.0"/>')
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Results">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()
