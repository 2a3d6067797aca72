"""Each way of installing, played from outside the checkout."""

import json
import os
import subprocess
import sys

import pytest

from qtmines.formats.evf import write_evf
from tests.commands import ROOT
from tests.games import won_in
from tests.x_display import running, wait_until

pytestmark = pytest.mark.installs


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def installed(folder, requirement):
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "-q", requirement)
    return folder / "venv/bin/qtmines"


def check_it_plays(program, folder, desktop):
    # With no PATH there is no Python to fall back on.
    alone = {"env": os.environ | desktop | {"PATH": ""}, "cwd": folder}

    def ask(*arguments):
        return json.loads(run(program, *arguments, "--json", **alone))

    def xdotool(*words):
        return run("xdotool", *words, env=os.environ | desktop, timeout=60)

    # A no-guess deal needs the worker process, and the title needs the translations.
    game = ["--size", "2x2", "--mines", "3", "--start", "no-guess", "--lang", "zh_CN"]
    with running([program, *game], **alone) as process:
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", str(process.pid)).split()[0]
        assert "扫雷" in xdotool("getwindowname", window)
        xdotool("windowactivate", "--sync", window, "key", "space")
        wait_until(lambda: ask("history"))
    assert process.returncode == 0
    assert ask("scores")[0]["start"] == "no-guess"
    (folder / "game.evf").write_bytes(write_evf(won_in(1234).snapshot()))
    assert ask("inspect", "game.evf")["time_ms"] == 1234
    assert ask("autoplay", "--games", "4", "--jobs", "2")["games"] == 4


def test_the_wheel(tmp_path, desktop):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    check_it_plays(installed(tmp_path, wheel), tmp_path, desktop)


def test_an_install_from_git(tmp_path, desktop):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    check_it_plays(installed(tmp_path, f"git+{ROOT.as_uri()}"), tmp_path, desktop)


def test_the_bundle(tmp_path, desktop):
    places = ["--distpath", tmp_path / "dist", "--workpath", tmp_path / "build"]
    run(sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places, ROOT / "qtmines.spec")
    bundle = tmp_path / "dist" / "qtmines"
    size_mib = sum(path.lstat().st_size for path in bundle.rglob("*")) / 2**20
    print(f"the bundle is {size_mib:.0f} MiB")
    assert size_mib <= 150
    check_it_plays(bundle / "qtmines", tmp_path, desktop)
