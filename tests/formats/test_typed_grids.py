import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtmines.engine.sketch import Side, Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board, write_sketch
from qtmines.formats.opening import open_position, open_text
from qtmines.formats.typed_grids.lines import LONGEST_TEXT
from qtmines.terminal.display import draw_view
from qtmines.text.refusals import explain_refusal
from tests.commands import DATA
from tests.solver.support import scattered

GRIDS = sorted((DATA / "boards" / "typed-grids").iterdir())
VIEW = ("UUUUUUU", "12U1111", "01U1000", "0111011", "000001U")


def read(text):
    opened = open_text(text, True)
    return opened.sketch if isinstance(opened, Board) else opened


def played(seed):
    """A game in which every zero has opened its neighbours."""
    rng = Random(seed)
    rows, columns = rng.choice([(5, 7), (9, 9), (12, 11), (16, 30)])
    table = scattered(seed, rows, columns, rows * columns // 6, 0)
    zeros = [cell for cell, number in table.layout.numbers.items() if not number]
    for cell in (rng.choice(zeros), *rng.sample(list(table.layout.numbers), 3)):
        table.open(cell)
    rows = table.rows
    edges = rows[0], rows[-1], [row[0] for row in rows]
    # An edge of zeros that are typed as spaces cannot be seen.
    return played(seed + 10_000) if any(set(edge) == {"0"} for edge in edges) else tuple(rows)


def numbered(rows, label):
    return "\n".join(label.format(n) + row for n, row in enumerate(rows, 1))


def with_rulers(grid, start):
    head = "   " + "".join(f"{n + start:>3}" for n in range(len(grid[0])))
    rows = [f"{n:>2}|" + "".join(f"{c:>3}" for c in row) for n, row in enumerate(grid, start)]
    return "\n".join([head, "--+" + "-" * len(head), *rows])


def boxed(grid):
    rule = "+---" * len(grid[0]) + "+"
    return "\n".join([rule, *(f"| {' | '.join(row)} |\n{rule}" for row in grid)])


def markdown(grid):
    head = ["", *map(str, range(1, len(grid[0]) + 1))]
    rows = [head, [":-:"] * len(head), *([str(n), *row] for n, row in enumerate(grid, 1))]
    return "\n".join("|" + "|".join(row) + "|" for row in rows)


def packed_under_a_ruler(grid):
    ruler = "".join(str(n % 10) for n in range(1, len(grid[0]) + 1))
    rule = "--│" + "-" * len(ruler) + "│"
    return f"  │{ruler}│\n{rule}\n" + numbered(["".join(r) + "│" for r in grid], "{:>2}│")


def joined(gap, before="", after="", between="\n"):
    return lambda grid: between.join(before + gap.join(row) + after for row in grid)


LAYOUTS = {
    "packed": joined(""),
    "spaced": joined(" "),
    "wide": joined("  ", " "),
    "commas": joined(", "),
    "semicolons": joined(";"),
    "quoted": joined('","', '"', '"'),
    "tabs": joined("\t"),
    "bars": joined("|", "|", "|"),
    "brackets": joined("][", "[", "]"),
    "double-spaced": joined(" ", between="\n\n"),
    "reply": joined(" ", "> "),
    "boxed": boxed,
    "markdown": markdown,
    "rulers from 0": lambda grid: with_rulers(grid, 0),
    "rulers from 1": lambda grid: with_rulers(grid, 1),
    "packed ruler": packed_under_a_ruler,
    "labels": lambda grid: numbered(map("".join, grid), "{:>2}: "),
    "json": lambda grid: json.dumps(grid, ensure_ascii=False),
    "python": lambda grid: "board = [\n" + "".join(f"    {row},\n" for row in grid) + "]",
    "strings": lambda grid: json.dumps(
        {"view": ["".join(row) for row in grid]}, ensure_ascii=False
    ),
}
SIGNS = ["U0", "h0", "#.", "x.", "?_", "*-", ".0", "-0", "■□", "□·", "./", "EB", "🟦⬜", "90", "# "]
CHATS = [
    "{}",
    "Stuck here, any ideas?\n{}\nThanks!",
    "help\n\n```text\n{}\n```\n???",
    "救命，下一步点哪？\n{}\n谢谢",
    "[12:30] Li: expert, 3 mines left\n{}\n\nhm?",
]


@pytest.mark.parametrize("path", GRIDS, ids=lambda path: path.name)
def test_every_typed_grid_gives_the_same_view(path):
    assert open_position(path) == Sketch(VIEW, 4 if "size-line" in path.name else None)


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_signs_in_any_layout_among_any_chat(layout):
    for seed, signs in enumerate(SIGNS * 2, len(layout) * 100):
        if (layout, signs) != ("double-spaced", "# "):
            view = played(seed)
            grid = [list(row.translate(str.maketrans("U0", signs))) for row in view]
            text = CHATS[seed % len(CHATS)].format(LAYOUTS[layout](grid))
            assert read(text) == Sketch(view), text


@pytest.mark.parametrize(
    ("text", "view", "mines"),
    [
        ("1x1x1\n1x111\n11100", ("1U1U1", "1U111", "11100"), None),
        ("5x2x2\nxxxxx\n11211", ("UUUUU", "11211"), 2),
        ("2x5x2\n#####\n11211", ("UUUUU", "11211"), 2),
        ("Mines: 2\n#####\n11211", ("UUUUU", "11211"), 2),
        ("Mines: 1\n#F###\n11211", ("UFUUU", "11211"), None),
        ("10\n0 0 1 x x\n0 0 2 ! x", ("001UU", "002FU"), None),
        ("..*.\n.121\n....", ("UUFU", "U121", "UUUU"), None),
        ("#?#\n121", ("U?U", "121"), None),
        ("-1 -1 -1\n 1  2 -2\n 0  1  1", ("UUU", "12F", "011"), None),
        ("array([[10., 11.],\n       [ 1.,  1.]])", ("UF", "11"), None),
        ("[[null, null], [1, 1]]", ("UU", "11"), None),
        ("  A B C D E F\n1 # # # # # #\n2 1 1 1 1 1 1", ("UUUUUU", "111111"), None),
        ("＃＃＃\n１２１", ("UUU", "121"), None),
        (":one::blue_square:\n:one::one:", ("1U", "11"), None),
        ("0 1\n0 2   1\n0 1", ("01UU", "02U1", "01UU"), None),
        ("A B C\n_ _ _\n1 1 _\n0 1 _", ("UUU", "11U", "01U"), None),
        ("# #\n1 #\n2 #\n3 #\n# #", ("UU", "1U", "2U", "3U", "UU"), None),
        ("3| # # #\n2| 1 2 #\n1| 0 1 #\n +------\n   1 2 3", ("UUU", "12U", "01U"), None),
        (
            "-------------\n| 0 | 1 |   |   |\n-------------\n| 0 | 1 | F |   |",
            ("01UU", "01FU"),
            None,
        ),
        ("####\n112#\n  1#", ("UUUU", "112U", "001U"), None),
        ("UUU\nUUU", ("UUU", "UUU"), None),
        (draw_view(("@1UU", "UUUX")), ("@1UU", "UUU@"), None),
    ],
)
def test_less_usual_grids(text, view, mines):
    assert read(text) == Sketch(view, mines)


@pytest.mark.parametrize(
    ("text", "cause", "details"),
    [
        ("..1_\n..1_", Cause.AMBIGUOUS_SYMBOL, {"symbol": ".", "line": 1}),
        ("1F1\n111\n...", Cause.AMBIGUOUS_SYMBOL, {"symbol": ".", "line": 3}),
        ("HHHH\n1Z10\n0000", Cause.AMBIGUOUS_SYMBOL, {"symbol": "Z", "line": 2}),
        ("# # #\n1 42 1\n0 0 0", Cause.UNKNOWN_SYMBOL, {"symbol": "42", "line": 2}),
        (
            "whichever,#,#,#\n1,2,2,1\n0,0,0,0",
            Cause.UNKNOWN_SYMBOL,
            {"symbol": "WHICHEVER", "line": 1},
        ),
        ("F?####\n#######\n1111111", Cause.ROW_LENGTH, {"found": 6, "expected": 7, "line": 1}),
        ("UUUU\n1221\n000", Cause.ROW_LENGTH, {"found": 3, "expected": 4, "line": 3}),
        ("UUU\n1221\n0000", Cause.ROW_LENGTH, {"found": 3, "expected": 4, "line": 1}),
        ("UU\n11\nand then this\nU1\n11", Cause.SEVERAL_GRIDS, {"line": 4}),
        ("UUU\n121\nlook right here\n000", Cause.SEVERAL_GRIDS, {"line": 4}),
        ("UU\n11\n00\n\nU1\n11\n00", Cause.SEVERAL_GRIDS, {"line": 5}),
        ("hello\nthere", Cause.UNKNOWN_FORMAT, {}),
        ("name,age\nLi,31\nBo,45", Cause.UNKNOWN_FORMAT, {}),
        ("12\n34", Cause.UNKNOWN_FORMAT, {}),
        pytest.param(
            "UU\n11" + " " * LONGEST_TEXT,
            Cause.TEXT_TOO_LONG,
            {"most": LONGEST_TEXT},
            id="too long",
        ),
    ],
)
def test_what_is_unclear_is_named(text, cause, details):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert (refused.value.cause, refused.value.details) == (cause, details)


def test_the_largest_grid_reads_and_a_larger_one_is_refused():
    view = ("U" * 100,) * 99 + ("U1" * 50,)
    assert read(draw_view(view)).view == read(boxed(view)).view == view
    with pytest.raises(Refusal, match="size out of range"):
        read("\n".join((*view, view[0])))


@pytest.mark.parametrize(
    "sketch",
    [
        Sketch(VIEW, 4),
        Sketch(("U",)),
        Sketch(VIEW, None, frozenset({Side.TOP, Side.LEFT})),
        Sketch(VIEW, 4, unsure=frozenset({(1, 1), (0, 0)})),
    ],
)
def test_a_saved_sketch_comes_back(sketch):
    assert read(write_sketch(sketch)) == sketch


@pytest.mark.slow
@settings(max_examples=250)
@given(
    st.sampled_from(GRIDS),
    st.lists(
        st.tuples(st.integers(0, 160), st.integers(0, 30), st.text("01#. |,\n[]-AX\t", max_size=5))
    ),
)
def test_a_mangled_grid_is_read_whole_or_refused_in_one_line(path, edits):
    text = path.read_text(encoding="utf-8")
    for place, length, replacement in edits:
        text = text[:place] + replacement + text[place + length :]
    try:
        sketch = read(text)
    except Refusal as refusal:
        lines = explain_refusal(refusal).splitlines()
    else:
        lines = ["read"]
        assert read(write_sketch(sketch)) == sketch
    assert len(lines) == 1


SPOILT = {
    "a remark after it": lambda row, rng: (
        row + rng.choice([" <- here", "  is this safe?", " 这行"])
    ),
    "a remark before it": lambda row, rng: rng.choice(["Stuck here: ", "Li: ", "救命 "]) + row,
    "a fence before it": lambda row, _: "```" + row,
    "cut short": lambda row, rng: row[: rng.randrange(len(row) // 4, len(row))],
    "its start lost": lambda row, rng: row[rng.randrange(1, 3 * len(row) // 4) :],
    "a slip": lambda row, rng: row[: (at := rng.randrange(len(row)))] + "z" + row[at + 1 :],
    "no spaces": lambda row, _: row.replace(" ", ""),
    "a remark beside it": lambda row, _: f"so this is where I am\n{row}\nand what comes next",
}


def spoilt_grids(layout, seeds):
    """Each with the view that it had before its first or last row was spoilt."""
    for seed in seeds:
        rng, view = Random(seed), played(seed)
        signs = rng.choice(SIGNS[:-1])
        grid = [list(row.translate(str.maketrans("U0", signs))) for row in view]
        lines = LAYOUTS[layout](grid).split("\n")
        rows = [n for n, line in enumerate(lines) if set(line) - set("+-:|│[] ")]
        rows = rows[-len(view) :]
        for spoil in SPOILT.values():
            place = rng.choice([rows[0], rows[-1]])
            yield view, "\n".join([*lines[:place], spoil(lines[place], rng), *lines[place + 1 :]])


@pytest.mark.slow
@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name not in ("json", "strings")])
def test_a_grid_with_a_spoilt_row_is_read_whole_or_refused(layout):
    for view, text in spoilt_grids(layout, range(12)):
        with suppress(Refusal):
            assert read(text).rows == len(view), text


@pytest.mark.parametrize(
    ("text", "view"),
    [
        ("# 2 1 0\n# # 1 0\n# 2 1 0", ("U210", "UU10", "U210")),
        ("■ ■ 1 0\n■ 2 1 0\n■ 2 1 0", ("UU10", "U210", "U210")),
        ("| |2|1|0| |\n| | |1|1| |\n| | | | | |", ("U210U", "UU11U", "UUUUU")),
        ("```HHHHH\n12H11\n01H10\n```", ("UUUUU", "12U11", "01U10")),
        ("-|-|-\n-|-|-\n1|1|-", ("UUU", "UUU", "11U")),
        ("2 6 2\n# # # # # #\n1 2 # 1 1 1", ("UUUUUU", "12U111")),
        ("  11\n111#\n####", ("0011", "111U", "UUUU")),
    ],
)
def test_a_row_like_a_ruler_a_fence_or_a_rule_is_kept(text, view):
    assert read(text).view == view


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("# # # # # #\n1 2 # 1 1 1\n0 1", 3),
        ("# # # # #\n1 2 # 1 1\n#####", 3),
        ("#####\n11211\n-----", 3),
        ("--+--\n11211\n11-11\n00000", 1),
        ("####\n1221\n    ", 3),
        ("    \n  11\n111#\n####", 1),
        ("5x2x2\n#HHHH\nHHHHH\n11211", 2),
        ("5x2x2\nHHHHH\n11211\n00000 is the last row", 4),
        ("HHHHH\n5x2x2\nHHHHH\n11211", 1),
    ],
)
def test_a_line_that_may_be_a_row_is_named(text, line):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert refused.value.details["line"] == line


@pytest.mark.parametrize("text", ["01××\n02××\n02××\n01××\n", "···1##\n···1##\n1111##\n######\n"])
def test_signs_that_cannot_be_decoded_are_refused_and_lose_no_row(tmp_path, text):
    (path := tmp_path / "a.txt").write_bytes(text.encode("cp1252"))
    with pytest.raises(Refusal):
        open_position(path)


@pytest.mark.parametrize("encoding", ["gbk", "big5", "shift_jis"])
def test_a_grid_of_squares_in_an_eastern_code_page(tmp_path, encoding):
    text = "0001■■\n0001■■\n1121■■\n■■■■■■\n"
    (path := tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert open_position(path).view == ("0001UU", "0001UU", "1121UU", "UUUUUU")
