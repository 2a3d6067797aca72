"""What every package says about qtmines, read from the one place where each fact stands."""

from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from qtmines.system.installation import APP_ID, SOURCE_LANGUAGE, resource

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ROOT / "scripts" / "packaging"
COPYRIGHT = next(
    line
    for line in (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    if line.startswith("Copyright")
)

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


class FileType(NamedTuple):
    key: str
    names: dict[str, str]
    """By language."""
    suffixes: list[str]
    """With no dot."""


def file_types() -> list[FileType]:
    return [
        FileType(
            kind.attrib["type"].rpartition("-")[2],
            {
                comment.get(_LANGUAGE, SOURCE_LANGUAGE): comment.text or ""
                for comment in kind.findall("{*}comment")
            },
            [glob.attrib["pattern"].removeprefix("*.") for glob in kind.findall("{*}glob")],
        )
        for kind in ElementTree.parse(resource("desktop", f"{APP_ID}.mime.xml")).getroot()
    ]


def metainfo() -> ElementTree.Element:
    return ElementTree.parse(resource("desktop", f"{APP_ID}.metainfo.xml")).getroot()
