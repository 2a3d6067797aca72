# PyInstaller: `pyinstaller qtmines.spec` builds dist/qtmines, which needs no Python.
import re
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from qtmines import __version__
from qtmines.installation import APP_ID

USED_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland.*|offscreen|windows|cocoa)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-(shell-integration/libxdg|decoration)"
    r"|imageformats/(lib)?qsvg\."
)


def is_used(name):
    name = Path(name).as_posix()
    if "/plugins/" in name:
        return bool(USED_PLUGINS.search(name))
    return "PySide6" not in name or "/translations/" not in name or "qtbase_zh_CN" in name


def without_orphans(binaries):
    """Leave out the Linux libraries that only the dropped plugins needed, such as GTK."""
    sources = {Path(name).name: source for name, source, _ in binaries}
    waiting = [
        Path(name).name
        for name, _, kind in binaries
        if kind == "EXTENSION" or "/plugins/" in name or "libpython" in name
    ]
    needed = set()
    while waiting:
        name = waiting.pop()
        if name in sources and name not in needed:
            needed.add(name)
            waiting += [Path(library).name for library, _ in get_imports(sources[name])]
    return [entry for entry in binaries if Path(entry[0]).name in needed]


analysis = Analysis(
    ["qtmines/__main__.py"],
    datas=[
        ("resources", "qtmines/resources"),
        ("LICENSE", "."),
        ("docs/licences.md", "."),
        *((str(path), "licences") for path in Path("/usr/share/common-licenses").glob("*GPL-3")),
        *copy_metadata("PySide6_Essentials"),
        *copy_metadata("tqdm"),
    ],
    # Commands are imported by name, and worker jobs by unpickling.
    hiddenimports=collect_submodules("qtmines"),
    excludes=[
        *("PySide6.QtDBus", "PySide6.QtNetwork", "ssl", "_ssl", "_hashlib", "tkinter", "readline"),
        *("setuptools", "pkg_resources", "pydoc", "unittest", "numpy", "rich", "IPython"),
    ],
)
binaries = [entry for entry in analysis.binaries if is_used(entry[0])]
if sys.platform == "linux":
    binaries = without_orphans(binaries)
dropped = {Path(entry[0]).name for entry in set(analysis.binaries) - set(binaries)}
datas = [
    entry for entry in analysis.datas if is_used(entry[0]) and Path(entry[0]).name not in dropped
]
code = PYZ(analysis.pure)


def program(name, console):
    icon = "resources/icons/qtmines.ico" if sys.platform == "win32" else None
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("qtmines", console=sys.platform != "darwin")]
if sys.platform == "win32":
    programs.append(program("qtmines-gui", console=False))
folder = COLLECT(*programs, binaries, datas, name="qtmines")
if sys.platform == "darwin":
    BUNDLE(folder, name="qtmines.app", bundle_identifier=APP_ID, version=__version__)
