import pytest

from tests.commands import DATA, qtmines, qtmines_json, refused
from tests.pictures.samples import box_of, unruled, window

BARE = DATA / "boards" / "typed-grids" / "x-and-dots.txt"


@pytest.mark.slow
def test_with_no_total_it_asks_for_one_and_suggests_the_usual(tmp_path):
    assert "--mines N" in refused("analyze", BARE)
    (path := tmp_path / "beginner.txt").write_text("#########\n" * 8 + "1########")
    assert "usually has 10" in refused("analyze", path)


@pytest.mark.slow
def test_a_total_can_be_given_or_said_to_be_unknown():
    known = qtmines_json("analyze", BARE, "--mines", 4)
    assert known == qtmines_json("analyze", DATA / "boards" / "good" / "clean.mine")
    unknown = qtmines_json("analyze", BARE, "--mines", "unknown")
    assert (unknown["layouts"], unknown["exact"], unknown["density"]) == (None, False, 0.2)
    assert (unknown["safe"], unknown["probabilities"][0][0]) == (known["safe"], 0.5)
    assert "assume that 20%" in qtmines("analyze", BARE, "--mines", "unknown").stdout


@pytest.mark.parametrize(("mines", "cause"), [(5, "fewest that fit are 4"), (35, "1 to 34")])
def test_a_total_that_cannot_be_is_refused(mines, cause):
    assert cause in refused("analyze", BARE, "--mines", mines)


@pytest.mark.parametrize("command", [["analyze"], ["read"], ["terminal"], []])
def test_the_commands_refuse_an_impossible_file(command):
    assert "No layout" in refused(*command, DATA / "boards" / "bad" / "no-layout-fits.mine")


@pytest.mark.slow
def test_read_takes_a_typed_grid():
    found = qtmines_json("read", BARE)
    assert (found["view"][2], found["mines"], found["unsure"]) == ("01U1000", None, [])
    assert "Mines: unknown" in qtmines("read", BARE).stdout


@pytest.mark.slow
def test_on_an_unsure_grid_nothing_is_certain(tmp_path):
    unruled().save(path := tmp_path / "game.png")
    read = qtmines_json("read", path)
    assert (len(read["unsure"]), read["mines"]) == (read["rows"] * read["columns"], None)
    found = qtmines_json("analyze", path, "--mines", 10, "--whole")
    assert (found["safe"], found["certain_mines"], found["best"]) == ([], [], None)
    assert {chance for row in found["probabilities"] for chance in row} == {None}
    assert "Give its corners" in qtmines("analyze", path, "--mines", 10).stdout
    assert "Give its corners" in refused("analyze", path)


@pytest.mark.slow
def test_a_capture_with_no_frame_is_whole_only_once_the_player_says_so(tmp_path):
    window().crop(box_of(0, 0, 9, 9)).save(path := tmp_path / "game.png")
    part = qtmines_json("analyze", path, "--mines", 15)
    whole = qtmines_json("analyze", path, "--mines", 15, "--whole")
    assert (part["exact"], len(part["cut_off"])) == (False, 4)
    assert (whole["exact"], whole["cut_off"]) == (True, [])
    assert all(cell in whole["safe"] for cell in part["safe"])
    assert "--whole" in qtmines("analyze", path, "--mines", 15).stdout
