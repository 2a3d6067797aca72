"""`qtmines` and `python -m qtmines`."""

import builtins
import gc
import sys
from collections.abc import Sequence

from qtmines.installation import IS_BUNDLE, WORKER_FLAG


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if IS_BUNDLE:
        import multiprocessing

        multiprocessing.freeze_support()
    if list(arguments) == [WORKER_FLAG]:
        from qtmines.worker import serve

        serve()
    gc.disable()  # until all is loaded: loading makes no garbage, but would be searched for it
    try:
        _load_qt()
        from qtmines.cli.dispatch import run
    except ImportError as error:
        # Without QtCore nothing can be translated.
        from qtmines.libraries import missing_library, package_for

        library = missing_library(str(error))
        cure = (
            f"sudo apt install {package_for(library)}"
            if library
            else "pip install PySide6-Essentials"
        )
        print(f"qtmines: cannot load Qt ({error}). Try: {cure}", file=sys.stderr)
        return 2
    try:
        return run(arguments)
    finally:
        gc.enable()


def _load_qt() -> None:
    import PySide6.QtCore  # noqa: F401

    # PySide hooks `import` to read each later module's source for `__feature__`. We use none.
    vars(builtins)["__import__"] = vars(builtins).get("__orig_import__", builtins.__import__)


if __name__ == "__main__":
    sys.exit(main())
