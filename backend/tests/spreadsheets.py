"""Reads exported workbooks, and has Gnumeric work them out."""

import subprocess
import warnings
from io import BytesIO
from zipfile import ZipFile

from openpyxl import load_workbook


def opened(content, **options):
    return load_workbook(BytesIO(content), **options)


def unzipped(content):
    with ZipFile(BytesIO(content)) as parts:
        return b"".join(map(parts.read, parts.namelist()))


def recalculated(workbook, folder):
    """Saving with openpyxl drops the results that Brain stored, so every figure is the engine's own."""
    workbook.save(folder / "given.xlsx")
    command = ["ssconvert", "--recalc", "given.xlsx", "worked.xlsx"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=120)
    # Gnumeric writes no default style, which openpyxl remarks on.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        return load_workbook(folder / "worked.xlsx", data_only=True)


def rows(page):
    """Each row's filled cells, by its first."""
    return {
        label: [value for value in values if value is not None]
        for label, *values in page.iter_rows(values_only=True)
    }
