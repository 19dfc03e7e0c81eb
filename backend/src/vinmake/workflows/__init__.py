"""The mount point of the top-level `workflows/` folder. In a wheel, its files are here."""

from pathlib import Path

_checkout = (Path(__file__).parent / "../../../..").resolve()
if (_checkout / "backend/src/vinmake").is_dir():
    __path__.append(str(_checkout / "workflows"))
