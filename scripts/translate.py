"""Updates the Chinese catalogue from the source, and compiles it.

Run it after changing any `tr("...")`, fill in the new entries (by hand or in Qt Linguist), and
run it again. lupdate files strings by class; they are put under one context here, so that each
is translated once and a plain `tr` function can find it.
"""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from qtmines.text.language import CONTEXT

ROOT = Path(__file__).resolve().parents[1]
CATALOGUE = ROOT / "resources" / "translations" / "qtmines_zh_CN.ts"


def run_tool(name: str, *arguments: object) -> None:
    program = shutil.which(name, path=sysconfig.get_path("scripts")) or name
    subprocess.run([program, "-silent", *map(str, arguments)], check=True)


def read_catalogue(path: Path) -> dict[str, str]:
    messages = ElementTree.parse(path).iter("message")
    return {item.findtext("source", ""): item.findtext("translation", "") for item in messages}


def strings_in_the_source() -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder, "found.ts")
        run_tool("pyside6-lupdate", "-extensions", "py", ROOT / "qtmines", "-ts", found)
        return sorted(read_catalogue(found))


def write_catalogue(translations: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source, translation in translations.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        state = {} if translation else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = translation
    ElementTree.indent(root)
    text = ElementTree.tostring(root, "unicode")
    CATALOGUE.write_bytes(
        f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n'.encode()
    )


def main() -> int:
    known = read_catalogue(CATALOGUE) if CATALOGUE.exists() else {}
    translations = {source: known.get(source, "") for source in strings_in_the_source()}
    write_catalogue(translations)
    run_tool("pyside6-lrelease", CATALOGUE, "-qm", CATALOGUE.with_suffix(".qm"))
    missing = [source for source, translation in translations.items() if not translation]
    for source in missing:
        print(f"untranslated: {source!r}")
    return bool(missing)


if __name__ == "__main__":
    sys.exit(main())
