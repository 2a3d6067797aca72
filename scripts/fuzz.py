"""Feeds one reader with atheris, which stops at the first input that breaks it.

    pip install atheris
    python -m scripts.fuzz boards|grids|forms|codes|recordings|mvf|rawvf|evfs|settings [SECONDS]

That input is left in tests/data/fuzzed, where the tests find it.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["qtmines"]):
    from tests.fuzzing.readers import FINDINGS, READERS, samples_for, try_on

_SLOW_S = 10


def main(name: str, seconds: str = "600") -> None:
    reader = READERS[name]
    FINDINGS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as corpus:
        for number, sample in enumerate(samples_for(reader)):
            Path(corpus, str(number)).write_bytes(sample)
        limits = [f"-max_total_time={seconds}", f"-timeout={_SLOW_S}", "-max_len=8192"]
        options = [*limits, f"-artifact_prefix={FINDINGS}/{name}-", "-print_final_stats=1"]
        atheris.Setup([sys.argv[0], corpus, *options], partial(try_on, reader))
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
