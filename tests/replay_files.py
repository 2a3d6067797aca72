"""Small replays in the other programs' formats, on the layout `SMALL` (an MVF: `BEGINNER`)."""

import struct
from math import cos, sin

from qtmines.engine.layout import Layout
from tests.games import SMALL, WINNING_CLICKS

ROWS, COLUMNS, MINES = SMALL.size
WIN = [("left", cell) for cell in WINNING_CLICKS]
LOSS = [WIN[0], ("left", (0, 0))]
WIN_PAST_A_QUESTION_MARK = [WIN[0], *[("right", WINNING_CLICKS[1])] * 3, *WIN[1:]]
"""Flag, question mark, clear, open. Without question marks, a flag is left in the way."""
DATE_S = 1_700_000_000
BEGINNER = Layout.from_rows([".*******", "**.....*", *["........"] * 6])
BEGINNER_WIN = [("left", (7, 0)), ("right", (1, 7)), ("left", (0, 0))]


def _events(clicks, codes):
    """(code, ms, x, y). The first release is at 0, and each other event 100 ms after the last."""
    steps = [(code, cell) for button, cell in clicks for code in codes[button]]
    return [
        (code, max(0, place - 1) * 100, column * 16 + 8, row * 16 + 8)
        for place, (code, (row, column)) in enumerate(steps)
    ]


def time_of(clicks):
    return (len(clicks) - 1) * 200


def avf(clicks, *, marks=False, version=52, footer=b"RealTime: 1.00\rSkin: 3.1\r"):
    events = _events(clicks, {"left": (3, 5), "right": (9, 17), "shift": (11, 21)})
    title = f"[3|W{COLUMNS}H{ROWS}M{MINES}|3.9.2025.17:00:08:6660|3.17:00:14:081|B3T"
    return b"".join(
        [
            bytes([version, 1, 2, 3, 4, 6, COLUMNS - 1, ROWS - 1, 0, MINES]),
            *(bytes([row + 1, column + 1]) for row, column in SMALL.mines),
            bytes([7] * 24 + [17 if marks else 127, 57]),
            f"{title}{time_of(clicks) / 1000 + 1:.2f}]\x0c\n\x0c".encode(),
            *(bytes([k, 0, ms // 1000 + 1, x, ms % 1000 // 10, 0, 0, y]) for k, ms, x, y in events),
            b"\1\0\0\0\0\0\0\0" + b"\x0b" * 16,
            b"\rcs=" + b"x" * 16 + b"\r" + footer + b"Ann\rMinesweeper Arbiter 0.52.3. Copyright",
        ]
    )


def rmv(clicks, *, marks=False, ending=16, time_ms=None, mode=0):
    events = _events(clicks, {"left": (2, 3), "right": (4, 5)})[1:]
    board = struct.pack(">IBBH", DATE_S, COLUMNS, ROWS, MINES)
    board += b"".join(bytes(cell[::-1]) for cell in SMALL.mines)
    sections = [b"test", b"\0\1\3Ann", board, b"", bytes([marks, 0, mode, 3, 3, 0, 16]), bytes(2)]
    video = b"".join(struct.pack(">BIhh", kind, ms << 8, x, y) for kind, ms, x, y in events)
    video += bytes([ending]) + (time_ms or time_of(clicks)).to_bytes(3, "big")
    body = b"".join([*sections, video])
    sizes = struct.pack(">I6HIH", 30 + len(body), *map(len, sections), len(video), 0)
    return b"*rmv\0\2\1\5" + sizes + body


def old_evf(clicks, *, version=3, summary=0xA0, settings=0, software="test", left=(2, 3)):
    names = [software, "Ann", "", "", f"{DATE_S}000000", f"{DATE_S + 9}000000", "XX"]
    bits = "".join("01"[symbol == "*"] for row in SMALL.to_rows() for symbol in row)
    events = _events(clicks, {"left": left, "right": (4, 5)})
    return b"".join(
        [
            bytes([version, summary, settings][: 3 if version == 3 else 2]),
            struct.pack(">BBHBHH", ROWS, COLUMNS, MINES, 16, 0, 3),
            time_of(clicks).to_bytes(3, "big"),
            *(name.encode() + b"\0" for name in names + ["device"] * (version > 1)),
            int(bits.ljust(40, "0"), 2).to_bytes(5, "big"),
            *(struct.pack(">IHH", kind << 24 | ms, x, y) for kind, ms, x, y in events),
            b"\xff",
        ]
    )


def evfs(*games, names=None, checksum=b"\0\7" * 16):
    names = [f"game_{n}" for n in range(1, len(games) + 1)] if names is None else names
    return struct.pack(">BH", 0, len(checksum)) + b"".join(
        name.encode() + struct.pack(">xI", len(game)) + game + checksum
        for name, game in zip(names, games, strict=True)
    )


def rawvf(clicks, *, line="{s:.3f} {name} {column} {row} ({x} {y})", last="", **options):
    """An option of None is left out."""
    usual = {"RawVF_Version": "Rev6.1", "Program": "Test", "Player": "Ann"}
    usual |= {"Width": COLUMNS, "Height": ROWS, "Mines": MINES}
    codes = {"left": ("lc", "lr"), "right": ("rc", "rr"), "middle": ("mc", "mr")}
    codes |= {"shift": ("sc", "lr"), "toggle": ("mt", "mv")}
    scale = int(options.get("SquareSize") or 16) / 16
    events = [
        line.format(
            s=ms / 1000,
            name=name,
            column=x // 16 + 1,
            row=y // 16 + 1,
            x=int(x * scale),
            y=int(y * scale),
        )
        for name, ms, x, y in _events(clicks, codes)
    ]
    return "\n".join(
        [
            *(f"{key}: {value}" for key, value in (usual | options).items() if value is not None),
            "Board:",
            *("".join("0*"[symbol == "*"] for symbol in row) for row in SMALL.to_rows()),
            "Events:",
            *events,
            last,
        ]
    ).encode()


def _clone_board(first):
    mines = (bytes([column + first, row + first]) for row, column in sorted(BEGINNER.mines))
    return b"\x08\x08\0\x0a" + b"".join(mines)


def early_mvf(clicks, *, version=96, marks=False, slowness=1, name=b"Ann", released=True):
    samples = _events(clicks, {"left": (1, 0), "right": (4, 0), "middle": (2, 0)})
    samples = [(buttons, ms * slowness, x, y) for buttons, ms, x, y in samples]
    if not released:
        samples[-1] = (1, *samples[-1][1:])
    stale = (1, 50, 24, 8)  # a press on a mine
    tails = {96: name.ljust(100) + b"\0" + bytes(range(20)) + b"\0", 76: name.ljust(100)}
    return b"".join(
        [
            _clone_board(0) + bytes([marks]),
            *(
                struct.pack(">HBBHH", ms // 1000, ms % 1000 // 10, buttons, x, y)
                for buttons, ms, x, y in [*samples, stale]
            ),
            bytes(7),
            struct.pack(">HB", samples[-1][1] // 1000, samples[-1][1] % 1000 // 10),
            tails.get(version, b"") + b"0123456789" * (version < 80),
        ]
    )


def mvf(clicks, *, year=2007, marks=False, mode=1, day=12, key=777, solved=2, name=b"Ann"):
    """Clone 0.97 is of 2005, and an altered 0.97 of 2008."""
    is_097 = year in (2005, 2008)
    version = "version 0.97 beta" if is_097 else f"{year} release 1"
    texts = ["Minesweeper Clone", f"2004-{year}", "x" * 24, version]
    a, b = key**0.5, (key + 1000) ** 0.5
    c, d = (a + 1000) ** 0.5, (b + 1000) ** 0.5
    waves = [cos(c + 1000), sin(b**0.5), cos(c), sin(a**0.5 + 1000), cos(d), sin(d)][: 6 - is_097]
    digits = "".join(f"{abs(wave):.8f}"[2:] for wave in waves)
    places = [at for digit in "0123456789" for at, each in enumerate(digits) if each == digit]
    samples = []
    for buttons, ms, x, y in _events(clicks, {"left": (4, 0), "right": (1, 0), "middle": (2, 0)}):
        if is_097:
            word = buttons | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        else:
            word = buttons | y + 32 << 3 | x + 32 << 14 | ms << 25
        shuffled = sum((word >> bit & 1) << place for bit, place in enumerate(places))
        samples.append(shuffled.to_bytes(len(waves), "little"))
    time = time_of(clicks)
    result = struct.pack(">HBHH6x", time // 1000, time % 1000 // 10, 2, solved)
    return b"".join(
        [
            *(bytes([len(text)]) + text.encode() for text in texts),
            struct.pack(">3xBBHBBBBB", 4, day, 2007, 20, 50, 27, 1, mode),
            result if is_097 else time.to_bytes(3, "big"),
            bytes([marks]) + _clone_board(1) + bytes([len(name)]) + name,
            struct.pack(">HxH", key, len(samples)),
            *samples,
            bytes(range(30)),
        ]
    )
