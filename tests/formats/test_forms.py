"""Boards as people pass them around: game IDs, links, hex, chat grids, arrays and sheets."""

import json
import sys
from contextlib import suppress
from random import Random
from urllib.parse import quote

import numpy as np
import pytest

from qtmines.engine.kinds import Size
from qtmines.engine.layout import Layout, random_layout
from qtmines.engine.sketch import Sketch
from qtmines.errors.refusal import Cause, Refusal
from qtmines.formats.boards import Board, opened_at
from qtmines.formats.opening import open_position_and_layout, open_text, setup_for
from qtmines.play.recording import Practice
from qtmines.text.refusals import explain_refusal
from tests.commands import DATA, qtmines, qtmines_json, refused

FORMS = DATA / "boards" / "shared-forms"
EXPECTED = {
    case["file"]: case
    for case in map(json.loads, (FORMS / "expected.jsonl").read_text().split("\n")[:-1])
}
LAYOUT = Layout.from_rows(EXPECTED["tatham-id-plain.txt"]["layout"])
VIEW = tuple(EXPECTED["tatham-id-plain.txt"]["view"])
COVERED = ("U" * 9,) * 7
EXPERT = tuple(EXPECTED["numpy-int-expert.txt"]["view"])
GAME_ID, LINK, HEX = (
    (FORMS / name).read_text().strip()
    for name in ("tatham-id-masked.txt", "pttacg-link.txt", "mbf-hex.txt")
)
NAMES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]


def read(text):
    """The view, and the layout if there is one."""
    opened = open_text(text, allow_impossible=True)
    return (opened.visible, opened.layout) if isinstance(opened, Board) else (opened.view, None)


def cause_of(text):
    with pytest.raises(Refusal) as refusal:
        read(text)
    assert len(explain_refusal(refusal.value).splitlines()) == 1
    return refusal.value.cause


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize(
    ("encoding", "line_end", "message"),
    [
        ("utf-8", "\n", "{}"),
        ("utf-8-sig", "\r\n", "Try this one!\n```\n{}```\nGood luck"),
        ("utf-16", "\r\n", "试试这局：\n\n{}\n"),
        ("utf-8", "\r", "{}"),
    ],
)
def test_each_form_reads_however_it_is_saved(name, encoding, line_end, message, tmp_path):
    text = message.format((FORMS / name).read_text(encoding="utf-8")).replace("\n", line_end)
    (tmp_path / name).write_bytes(text.encode(encoding))
    sketch, layout = open_position_and_layout(tmp_path / name)
    expected = EXPECTED[name]
    assert sketch == Sketch(tuple(expected.get("view", COVERED)), 10 if layout else None)
    assert (layout and layout.to_rows()) == expected.get("layout")
    assert read(text) == (sketch.view, layout)


@pytest.mark.parametrize("name", [name for name in EXPECTED if "layout" in EXPECTED[name]])
def test_a_layout_starts_a_practice_game_with_no_more_shown(name):
    setup = setup_for(open_text((FORMS / name).read_text(encoding="utf-8")))
    assert (setup.layout, setup.why_practice) == (LAYOUT, Practice.LOADED)
    assert (setup.view or COVERED) == tuple(EXPECTED[name].get("view", COVERED))


@pytest.mark.slow
@pytest.mark.parametrize(("code", "view"), [(GAME_ID, VIEW), (LINK, COVERED), (HEX, COVERED)])
def test_one_line_forms_stand_for_a_file_on_the_command_line(code, view):
    found = qtmines_json("read", code)
    assert (found["view"], found["layout"], found["mines"]) == ([*view], LAYOUT.to_rows(), 10)
    chances = qtmines_json("analyze", code)["probabilities"]
    assert [[p is not None for p in row] for row in chances] == [
        [s == "U" for s in r] for r in view
    ]
    printed = qtmines("terminal", *code.split(), typed="q\n").stdout
    assert all(" ".join(row).replace("U", "*") in printed for row in view)


@pytest.mark.slow
def test_read_gives_no_layout_for_a_view_and_names_an_id_without_one():
    assert qtmines_json("read", FORMS / "array-with-12.txt")["layout"] is None
    assert "holds no layout" in refused("terminal", "9x9n10#12345")


def test_a_share_code_is_read_as_its_first_click_leaves_it():
    path = DATA / "released" / "1.0.0" / "code.txt"
    sketch, layout = open_position_and_layout(path)
    game = open_text(path.read_text())
    assert layout == game.layout
    assert sketch.symbol(game.first) == str(layout.numbers[game.first])


@pytest.mark.parametrize(
    "message",
    [
        "Try {}, it is hard.",
        "({})",
        "<{}>",
        "[this]({})",
        "试试{}。",
        "**{}**",
        "||{}||",
        "> {}\n> is it solvable?",
    ],
)
@pytest.mark.parametrize(
    ("code", "view"),
    [
        (GAME_ID, VIEW),
        (GAME_ID.upper(), VIEW),
        (GAME_ID.replace(":", "n10:"), VIEW),
        (GAME_ID.replace(":", "n10a：").replace(",", "，"), VIEW),
        (GAME_ID[:-6] + "\n" + GAME_ID[-6:], VIEW),
        (GAME_ID.replace("4,3,", ""), COVERED),
        ("9x7:682050000400c800", COVERED),
        ("https://example.org/puzzles/js/mines.html#" + GAME_ID, VIEW),
        ("https://example.org/puzzles/js/mines.html#" + quote(GAME_ID), VIEW),
        (LINK, COVERED),
        (f"{LINK} {LINK}", COVERED),
        ("?b=97&m=d0g5000403400", COVERED),
        ("https://example.org/#/game/board-editor?m=d0g5000403400&b=0907&x=1", COVERED),
        (LINK.replace("&", "&amp;"), COVERED),
        ("https://example.org/out?to=" + quote(LINK, safe=""), COVERED),
        (HEX, COVERED),
        (HEX.replace(" ", ""), COVERED),
        (", ".join(f"0x{byte}" for byte in HEX.upper().split()), COVERED),
        (HEX[:47] + "\n" + HEX[48:], COVERED),
    ],
)
def test_one_line_forms_in_a_message(message, code, view):
    assert read(message.format(code)) == (view, LAYOUT)


def test_the_masked_id_of_tathams_manual():
    assert read("9x9:4,4,mb071b49fbd1cb6a0d5868") == read("9x9:4,4,004000007c00010022080")


@pytest.mark.parametrize(
    ("b", "size"),
    [
        ("1", (9, 9, 10)),
        ("2", (16, 16, 40)),
        ("3", (16, 30, 99)),
        ("93", (3, 9, 4)),
        ("912", (12, 9, 9)),
    ],
)
def test_each_size_of_link(b, size):
    layout = random_layout(Size(*size), (0, 0), Random(1), opening=False)
    bits = "".join(str(int(sign == "*")) for sign in "".join(layout.to_rows()))
    m = "".join(
        np.base_repr(int(bits[n : n + 5].ljust(5, "0"), 2), 32) for n in range(0, len(bits), 5)
    )
    assert read(f"?b={b}&m={m.lower()}")[1] == layout


def test_a_link_whose_mines_begin_like_a_share_code():
    assert read("?b=97&m=qm15000403400")[1].to_rows()[0].startswith("**")


def spoilers(sign, hide="||{}||", gap="", view=VIEW):
    return "\n".join(
        gap.join(
            hide.format(sign(real)) if seen == "U" else sign(real)
            for seen, real in zip(*rows, strict=True)
        )
        for rows in zip(view, LAYOUT.to_rows(), strict=True)
    )


def emoji(mine="💣", zero="0\ufe0f\u20e3", number="{}\ufe0f\u20e3"):
    return lambda real: (
        {"*": mine, "0": zero}.get(real) or number.format(real, name=NAMES[int(real)])
    )


DISCORD = spoilers(emoji())


@pytest.mark.parametrize("view", [VIEW, COVERED])
@pytest.mark.parametrize(
    ("sign", "hide", "gap"),
    [
        (emoji("💥", "⬛"), "||{}||", " "),
        (emoji(":skull:", ":white_large_square:", ":{name}:"), "|| {} ||", " "),
        (emoji(":x:", ":black_medium_square:", ":{name}:"), "||{}||", "\u200b"),
        (emoji("<:mine:81>", "<:blank:82>", "<:ms_{}:83>"), "||{}||", ""),
        (emoji("X", "0", "{}"), "||`{}`||", ""),
        (emoji("@", ".", "{}"), "||{}||", " "),
        (emoji(), "\\|\\|{}\\|\\|", ""),
        (emoji(), ">!{}!<", " "),
    ],
)
def test_other_bots_signs_and_spacing(sign, hide, gap, view):
    text = f":bomb: **Minesweeper** 9x7 :bomb:\n💣 10\n{spoilers(sign, hide, gap, view)}\nHave fun"
    assert read(text) == (view, LAYOUT)


def test_a_row_with_no_spoiler_and_a_blank_spoiler():
    view = (*COVERED[:-1], "001221111")
    assert read(spoilers(emoji(), view=view)) == (view, LAYOUT)
    assert read(spoilers(emoji("@", " ", "{}"), view=COVERED)) == (COVERED, LAYOUT)


def test_a_grid_whose_spoilers_were_lost_is_played_covered():
    setup = setup_for(open_text(spoilers(emoji(), "{}")))
    assert (setup.layout, setup.view) == (LAYOUT, None)


def test_rulers_of_emoji_up_to_ten_and_of_names():
    view = tuple(row[12:22] for row in EXPERT[5:9])
    signs = {"U": ":white_square_button:", **{str(n): f":{name}:" for n, name in enumerate(NAMES)}}
    ruler = ":black_large_square:" + "".join(f":{n}:" for n in [*NAMES[1:], "nine", "keycap_ten"])
    rows = [
        f":regional_indicator_{a}:" + "".join(map(signs.get, r))
        for a, r in zip("abcd", view, strict=True)
    ]
    assert read("\n".join([ruler, *rows])) == (view, None)


def numbers(view, covered=-1):
    return [[covered if sign == "U" else int(sign) for sign in row] for row in view]


def floats(rows):
    return np.array(rows, float)


PRINTS = {
    "str": lambda rows: str(np.array(rows)),
    "repr": lambda rows: "Out[3]: \n" + repr(np.array(rows, np.int8)),
    "floats": lambda rows: str(floats(rows)),
    "float32": lambda rows: ">>> board\n" + repr(np.array(rows, np.float32)),
    "nan": lambda rows: str(np.where(np.isin(rows, range(9)), rows, np.nan)),
    "one plane": lambda rows: str(np.array([rows])),
    "each row": lambda rows: "\n".join(map(str, np.array(rows))),
    "list of arrays": lambda rows: str([*np.array(rows, np.int8)]),
    "scalars": lambda rows: str([[*row] for row in np.array(rows)]),
    "tensor": lambda rows: (
        repr(floats(rows)).replace("array", "tensor")[:-1] + ", device='cuda:0')"
    ),
    "json": lambda rows: json.dumps({"board": rows, "last": [3, 4]}, indent=1),
    "tuples": lambda rows: str(tuple(map(tuple, rows))),
    "c": lambda rows: "int b[16][30] = " + str(rows).replace("[", "{").replace("]", "}") + ";",
    "savetxt": lambda rows: "\n".join(" ".join(f"{n:.18e}" for n in row) for row in rows),
}


@pytest.mark.parametrize("printed", PRINTS.values(), ids=PRINTS)
@pytest.mark.parametrize("covered", [-1, -2, 9, 10])
def test_an_expert_array_as_programs_print_it(printed, covered):
    assert read(printed(numbers(EXPERT, covered))) == (EXPERT, None)


def test_the_largest_array_and_metasweepers_lost_game():
    view = ("U" * 100,) * 99 + ("U1" * 50,)
    assert read(np.array2string(np.array(numbers(view)), threshold=sys.maxsize))[0] == view
    assert read("[[15, 2, 14],\n [16, 2, 12],\n [10, 11, 10]]")[0] == ("X2#", "@2U", "UFU")


@pytest.mark.slow
def test_our_own_json_is_read_by_its_view():
    assert read(json.dumps(qtmines_json("read", GAME_ID)))[0] == VIEW


def sheet(view, separator, signs):
    return "".join(separator.join(signs.get(s, s) for s in row) + "\r\n" for row in view)


@pytest.mark.parametrize("separator", "\t,;")
@pytest.mark.parametrize(
    ("view", "signs"),
    [
        (EXPERT, {"U": ""}),
        (("UUU", "121"), {"U": ""}),
        (("UUUUU", "UU1UU", "UUUUU"), {"U": ""}),
        (("U210U", "UU11U", "UUUUU"), {"U": ""}),
        (("0000", "0111", "01U1", "0111", "0000"), {"0": ""}),
    ],
)
def test_a_sheet_keeps_its_empty_rows_and_columns(view, signs, separator):
    assert read("My board\n" + sheet(view, separator, signs))[0] == view


@pytest.mark.parametrize("zero", ["0", ""])
def test_empty_cells_that_can_be_no_cells_are_a_margin(zero):
    framed = ["-" * 11, *(f"-{row}-" for row in VIEW), "-" * 11]
    assert read(sheet(framed, "\t", {"-": "", "0": zero}))[0] == VIEW


@pytest.mark.parametrize(
    "remark",
    [
        "these are safe: [(10, 3), (12, 4)]",
        "Try these cells\n(3, 4)\nor rather\n(12, 5)",
        LINK,
        GAME_ID,
    ],
)
def test_a_remark_in_another_form_does_not_replace_the_grid(remark):
    assert read("\n".join([*VIEW, remark])) == (VIEW, None)


ARRAY = str(np.array(numbers(VIEW)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9x9n10#123456789", Cause.ID_WITHOUT_MINES),
        ("https://example.org/mines.html#9x9n10%23123456789", Cause.ID_WITHOUT_MINES),
        ("9x9:r10,u,0123456789abcdef", Cause.ID_WITHOUT_MINES),
        ("30x16n99", Cause.ID_WITHOUT_MINES),
        (GAME_ID[:-1], Cause.DIGIT_COUNT),
        (GAME_ID.replace(":", "n11:"), Cause.MINE_TOTAL_DISAGREES),
        (GAME_ID.replace("4,3", "1,0"), Cause.OPENS_A_MINE),
        (GAME_ID.replace("4,3", "4,7"), Cause.CELL_OFF_BOARD),
        ("999999999x999999999:0,0,m00", Cause.SIZE_OUT_OF_RANGE),
        ("40x5:0,0,u" + "1" * 50, Cause.SIZE_OUT_OF_RANGE),
        ("?b=4005&m=" + "1" * 40, Cause.SIZE_OUT_OF_RANGE),
        ("?b=97&m=" + "0" * 13, Cause.MINES_OUT_OF_RANGE),
        (LINK[:-2], Cause.DIGIT_COUNT),
        (LINK[:-1] + "z", Cause.UNKNOWN_SYMBOL),
        (f"{LINK} or {LINK.replace('d0g', 'd0h')}", Cause.SEVERAL_BOARDS),
        (HEX[:-6], Cause.CUT_SHORT),
        (HEX + " 00 00", Cause.MINE_TOTAL_DISAGREES),
        (HEX[:-5] + "01 00", Cause.MINE_TWICE),
        ("Expert is 30x16:99 mines, see https://example.org/?b=1&q=2", Cause.UNKNOWN_FORMAT),
        (DISCORD[:-2], Cause.SPOILER_NOT_CLOSED),
        (DISCORD.rpartition("||1")[0], Cause.ROW_LENGTH),
        (DISCORD.partition("\n")[2], Cause.NUMBER_DISAGREES),
        ("9x7\n" + DISCORD.rpartition("\n")[0], Cause.ROW_COUNT),
        (DISCORD + " have fun", Cause.STRAY_ROW),
        (f"{DISCORD}\nand another\n{spoilers(emoji(), view=COVERED)}", Cause.SEVERAL_GRIDS),
        ("||💣||||1||" + "||0||" * 38 + "\n||1||||1||" + "||0||" * 38, Cause.SIZE_OUT_OF_RANGE),
        (str(np.full((40, 40), -1)), Cause.ARRAY_SHORTENED),
        (repr(np.full((100, 100), 10.0)), Cause.ARRAY_SHORTENED),
        (ARRAY.rpartition("\n")[0], Cause.ARRAY_CUT),
        (ARRAY.partition("\n")[2], Cause.ARRAY_CUT),
        ("UUUUU\n12U11\n01U10\nand [[-1, -1, -1], [1, 2, 1]]", Cause.SEVERAL_GRIDS),
        (f"{LINK}\nUUUU\n121\n0000", Cause.ROW_LENGTH),
        ("1\n" * 1001, Cause.TOO_MANY_LINES),
        ("[[0,1,12,10],|0,1,11,10],\n[0,1,12,10]]", Cause.ARRAY_CUT),
        ("[[0.1, 0.2, 0.3], [0.4, 0.5, 0.6]]", Cause.UNKNOWN_SYMBOL),
        (ARRAY[:-9], Cause.ARRAY_CUT),
        (str(np.array([numbers(VIEW), numbers(COVERED)])), Cause.SEVERAL_GRIDS),
        ("[[0, 1, -1], [0, 1], [0, 1, -1]]", Cause.ROW_LENGTH),
        ("[[0, 1, 0], [0, 0, 0], [1, 0, 0]]", Cause.NOTHING_COVERED),
        ("[[0, 1, -1], [0, 0.5, -1]]", Cause.UNKNOWN_SYMBOL),
        (str([[-1] * 101] * 2), Cause.SIZE_OUT_OF_RANGE),
        ("\t\t\n1\tx\t1\n1\t1\t1\n0\t0\t0", Cause.EMPTY_EDGE),
        ("Title\t\t\n\t\t\n1\t1\t\n0\t1\t", Cause.EMPTY_EDGE),
        (sheet(VIEW, "\t", {"U": ""}).strip(), Cause.ROW_LENGTH),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_faulty_or_unclear_text_is_named_for_its_cause(text, cause):
    assert cause_of(text) is cause


def test_a_layout_too_large_to_play_is_still_read(tmp_path):
    (tmp_path / "wide.txt").write_text("?b=4005&m=" + "1" * 40)
    assert open_position_and_layout(tmp_path / "wide.txt")[1].size == (5, 40, 40)


def mangled(text, seed):
    rng = Random(seed)
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", "", *"|\n :[],\t1x"]) + text[at + rng.randrange(4) :]
    return text


@pytest.mark.parametrize("name", EXPECTED)
def test_a_damaged_text_loses_no_row_and_opens_no_spoiler(name):
    text = (FORMS / name).read_text(encoding="utf-8")
    view, layout = read(text)
    for seed in range(60):
        with suppress(Refusal):
            found = read(mangled(text, seed))
            assert len(found[0]) >= len(view), seed
            assert found == (view, layout) or not name.startswith("discord"), seed


@pytest.mark.parametrize("separator", "\t,;")
def test_the_rim_of_a_corner_opening_is_no_ruler(separator):
    random, size = Random(5), Size(9, 9, 20)
    for _ in range(300):
        layout = random_layout(size, (0, 0), random, opening=True)
        view = opened_at(layout, (0, 0)).view
        text = "\n".join(separator.join(cell.strip("U") for cell in row) for row in view)
        assert read(text) == (view, None)


@pytest.mark.parametrize("chat", ["nice board", "a 12 on it"])
def test_a_cut_link_takes_no_digits_from_the_chat_below(chat):
    cut = LINK[: -len(chat.split()[0])]
    assert cause_of(f"{cut}\n{chat}") is Cause.DIGIT_COUNT


@pytest.mark.parametrize("wrapped", ['"{}"', "-# {}"])
def test_punctuation_beside_each_row_of_spoilers_is_no_column(wrapped):
    rows = ["||:one:||||:bomb:||||:one:||", "||:one:||||:one:||||:one:||"]
    assert cause_of("\n".join(map(wrapped.format, rows))) is Cause.UNKNOWN_SYMBOL


def test_a_bot_may_put_its_counters_above_the_spoilers():
    grid = (FORMS / "discord-emoji-all-hidden.txt").read_text(encoding="utf-8")
    assert read(f"💣 10 | 🚩 0\n{grid}") == (COVERED, LAYOUT)


def test_a_row_of_three_digits_is_a_row_among_strings():
    assert read('["01U", "01U", "011"]') == (("01U", "01U", "011"), None)
