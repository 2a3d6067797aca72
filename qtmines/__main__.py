"""`qtmines` and `python -m qtmines`."""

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
    try:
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
    return run(arguments)


if __name__ == "__main__":
    sys.exit(main())
