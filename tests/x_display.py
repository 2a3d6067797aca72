"""A private X display with a window manager, for tests, benchmarks and screenshots."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

TOOLS = ("Xvfb", "openbox", "xdotool", "xprop")


def missing_tools():
    return [tool for tool in TOOLS if not shutil.which(tool)]


def wait_until(condition, timeout_s=20):
    deadline = time.monotonic() + timeout_s
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout_s} s")
        time.sleep(0.02)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def x_display(size="1366x768"):
    """Yields the environment variables that send a program to it."""
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
    quiet = {"stderr": subprocess.DEVNULL}
    with running(server, stdout=subprocess.PIPE, text=True, **quiet) as xvfb:
        variables = {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        environment = os.environ | variables
        manager = ["openbox", "--config-file", str(Path(__file__).parent / "data" / "openbox.xml")]
        with running(manager, env=environment, stdout=subprocess.DEVNULL, **quiet):
            ask = ["xprop", "-root", "_NET_SUPPORTING_WM_CHECK"]
            wait_until(lambda: b"window id" in subprocess.check_output(ask, env=environment))
            yield variables
