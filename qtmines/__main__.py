"""`qtmines` and `python -m qtmines`."""

import sys
from collections.abc import Sequence

from qtmines.system import startup
from qtmines.system.installation import WORKER_FLAG, suggested_fix
from qtmines.system.interrupts import exit_on_interrupt
from qtmines.system.streams import complain, prepare_streams


def main(arguments: Sequence[str] | None = None) -> int:
    exit_on_interrupt()
    arguments = sys.argv[1:] if arguments is None else arguments
    if arguments and arguments[0] == WORKER_FLAG:
        from qtmines.workers.worker import serve

        serve(int(arguments[1]))
    prepare_streams()
    startup.begin_loading()
    try:
        startup.load_qt()
        from qtmines.cli.dispatch import run
    except ImportError as error:
        # Without QtCore nothing can be translated.
        complain(f"cannot load Qt ({error}). Try: {suggested_fix(error)}")
        return 2
    return run(arguments)


if __name__ == "__main__":
    sys.exit(main())
