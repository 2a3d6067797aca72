from qtmines.storage.files import log_error


def test_errors_are_appended_even_before_the_data_folder_exists(tmp_path):
    for words in ("first", "第二 \udc80"):
        path = log_error(tmp_path / "share" / "qtmines", ValueError(words))
    errors = [line for line in path.read_text("utf-8").splitlines() if "ValueError" in line]
    assert errors == ["ValueError: first", "ValueError: 第二 ?"]


def test_a_log_past_a_mebibyte_makes_way_for_a_new_one(tmp_path):
    (tmp_path / "errors.log").write_bytes(b"x" * 2**20)
    for words in ("first", "second"):
        path = log_error(tmp_path, ValueError(words))
    assert "first" in (tmp_path / "errors.old.log").read_text()
    assert ("first" in path.read_text(), "second" in path.read_text()) == (False, True)


def test_a_log_that_cannot_be_written_raises_nothing_more(tmp_path):
    (tmp_path / "file").touch()
    assert not log_error(tmp_path / "file", ValueError()).exists()
