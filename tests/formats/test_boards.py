import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtmines.engine.kinds import Guessing
from qtmines.engine.sketch import Side, Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board, write_board, write_sketch
from qtmines.formats.files import LARGEST_FILE
from qtmines.formats.opening import open_file, open_text
from qtmines.text.refusals import explain_refusal
from tests.commands import DATA
from tests.fuzzing.readers import parse_board
from tests.games import SMALL, open_cells, session_on

GOOD = sorted((DATA / "boards" / "good").iterdir())
VIEW = ("UUUUUUU", "12U1111", "01F1000", "0111011", "000001U")
CLEAN = (DATA / "boards" / "good" / "clean.board").read_text(encoding="utf-8")
BAD = {
    "cut-short.mbf": (Cause.CUT_SHORT, None),
    "empty.board": (Cause.EMPTY, None),
    "huge.mine": (Cause.SIZE_OUT_OF_RANGE, 1),
    "mine-off-board.mbf": (Cause.CELL_OFF_BOARD, None),
    "mine-total-disagrees.board": (Cause.MINE_TOTAL_DISAGREES, 11),
    "no-layout-fits.mine": (Cause.MINE_TOTAL_IMPOSSIBLE, None),
    "same-mine-twice.mbf": (Cause.MINE_TWICE, None),
    "short-row.board": (Cause.ROW_LENGTH, 14),
    "too-many-mines-for-view.mine": (Cause.MINE_TOTAL_IMPOSSIBLE, None),
    "unknown-symbol.board": (Cause.UNKNOWN_SYMBOL, 14),
    "view-disagrees-with-layout.board": (Cause.VIEW_DISAGREES, 23),
}


@pytest.mark.parametrize("path", GOOD, ids=lambda path: path.name)
def test_every_good_file_reads_the_same_under_any_name(path, tmp_path):
    renamed = tmp_path / "board.txt"
    renamed.write_bytes(path.read_bytes())
    board = open_file(renamed)
    assert board == open_file(path)
    assert board in (
        Board(SMALL.size, SMALL, VIEW),
        Board(SMALL.size, None, VIEW),
        Board(SMALL.size, SMALL, None),
    )


@pytest.mark.parametrize("path", sorted((DATA / "boards" / "bad").iterdir()), ids=lambda p: p.name)
def test_every_bad_file_is_refused_with_its_cause_and_line(path):
    with pytest.raises(Refusal) as refused:
        open_file(path)
    assert (refused.value.cause, refused.value.details.get("line")) == BAD[path.name]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "gb18030", "big5"])
@pytest.mark.parametrize("line_end", ["\r", "\r\n"])
def test_encodings_and_line_ends(encoding, line_end):
    data = CLEAN.replace("扫", "掃").replace("\n", line_end).encode(encoding)
    assert parse_board(data) == Board(SMALL.size, SMALL, VIEW)


def test_full_width_typing_and_a_title():
    assert open_text("每周一题\n７×５×４\n" + "\n".join(VIEW).replace("U", "Ｈ")).view == VIEW


def as_metasweeper_reads(text):
    """A model of its reader: the grid that it would show, and the total, or -1."""
    header, grids, rows = {"mines": -1}, {}, None
    for line in filter(None, map(str.strip, text.splitlines())):
        if line in ("[real]", "[view]"):
            rows = grids[line] = []
        elif line.startswith("#"):
            continue
        elif rows is not None:
            rows.append(line)
        elif (key := line.partition(":")[0]) in ("rows", "columns", "mines"):
            header[key] = int(line.partition(":")[2])
    grid = grids.get("[view]") or grids["[real]"]
    if "# Render: emoji" in text:
        signs = dict(zip("⬜🚩❓💥💣❌012345678", "UF?X@#012345678", strict=True))
        grid = ["".join(signs.get(each, "") for each in row) for row in grid]
    assert set("".join(grid)) <= set("UF?X@#*012345678")
    assert {(len(grid), len(row)) for row in grid} == {(header["rows"], header["columns"])}
    return tuple(grid), header["mines"]


LOST = ("X1001@U", "#2111UU", "UU@UUUU", "UUUUUUU", "UUUUUU@")


@pytest.mark.parametrize("view", [VIEW, LOST])
@pytest.mark.parametrize("layout", [SMALL, None])
def test_a_game_that_we_write_opens_in_metasweeper(view, layout):
    board = Board(SMALL.size, layout, view)
    assert as_metasweeper_reads(write_board(board)) == (view, 4)
    assert parse_board(write_board(board).encode()) == board


@pytest.mark.parametrize("view", [VIEW, LOST])
@pytest.mark.parametrize(
    ("sketch", "total"),
    [
        (Sketch((), None), -1),
        (Sketch((), None, frozenset({Side.TOP})), -1),
        (Sketch((), 4, unsure=frozenset({(1, 1)})), 4),
    ],
)
def test_an_analysis_that_we_write_opens_in_metasweeper(view, sketch, total):
    sketch = sketch._replace(view=view)
    assert as_metasweeper_reads(write_sketch(sketch)) == (sketch.sure_view, total)
    assert parse_board(write_sketch(sketch).encode()) == sketch


def test_a_row_that_an_earlier_release_began_with_a_wrong_flag_is_no_comment():
    assert open_text(CLEAN.replace("\n".join(VIEW), "\n".join(LOST))).view == LOST


def test_too_many_lines_are_named():
    with pytest.raises(Refusal, match="too many lines"):
        open_text(CLEAN + "# a comment\n" * 1000)


def test_a_played_board_comes_back():
    game = open_cells(session_on(), (4, 0)).game
    board = Board(game.size, game.layout, game.view())
    assert open_text(write_board(board)) == board


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rows: 5", "rows: five", Cause.NOT_A_NUMBER),
        ("rows: 5", "", Cause.MISSING_KEY),
        ("rows: 5", "rows: 5\nrows: 6", Cause.REPEATED),
        ("*1001*1", "*1001*2", Cause.WRONG_NUMBER),
        ("000001*\n", "", Cause.ROW_COUNT),
        ("v0.1", "v1.0", Cause.UNSUPPORTED_VERSION),
    ],
)
def test_a_wrong_edit_is_named(old, new, cause):
    with pytest.raises(Refusal) as refused:
        open_text(CLEAN.replace(old, new))
    assert refused.value.cause is cause


def test_a_file_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "big.board"
    path.write_bytes(b" " * (LARGEST_FILE + 1))
    with pytest.raises(Refusal, match="too big"):
        open_file(path)


@pytest.mark.slow
@settings(max_examples=600)
@given(
    st.sampled_from(GOOD),
    st.lists(st.tuples(st.integers(0, 520), st.integers(0, 9), st.binary(max_size=4)), max_size=4),
)
def test_a_mangled_file_is_read_soundly_or_refused_in_one_line(path, edits):
    data = bytearray(path.read_bytes())
    for place, length, replacement in edits:
        start = place % (len(data) + 1)
        data[start : start + length] = replacement
    try:
        board = parse_board(bytes(data))
    except Refusal as refusal:
        lines = explain_refusal(refusal).splitlines()
    else:
        lines = ["read"]
        assert parse_board(write_board(board).encode()) == board
    assert len(lines) == 1


@pytest.mark.parametrize(
    ("mode", "rule", "written"),
    [
        ("quasi_no_guess", Guessing.FORGIVING, "quasi_no_guess"),
        ("Forgiving", Guessing.FORGIVING, "quasi_no_guess"),
        ("weak_no_guess", Guessing.STRICT, "weak_no_guess"),
        ("strong_no_guess", Guessing.STRICT, "weak_no_guess"),
        ("strict", Guessing.STRICT, "weak_no_guess"),
        ("weak_guessable", Guessing.CLASSIC, "classic"),
    ],
)
def test_the_game_mode_gives_the_guessing_rule(mode, rule, written):
    classic = write_board(Board(SMALL.size, SMALL, None))
    board = open_text(classic.replace("game_mode: classic", f"game_mode: {mode}"))
    assert board == Board(SMALL.size, SMALL, None, rule)
    assert f"game_mode: {written}\n" in write_board(board)
