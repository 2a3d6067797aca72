from pathlib import Path

from qtmines.storage.notices import IoFailure, Notice, Notices, StorageProblem

A, B = Path("a"), Path("b")


def test_notices_wait_for_a_listener_in_order_and_each_is_told_once():
    notices, told = Notices(), []
    for path in (A, B, A):
        notices.report(Notice(StorageProblem.CANNOT_READ, path))
    notices.listen(told.append)
    notices.report(Notice(StorageProblem.CANNOT_READ, B))
    notices.report(Notice(StorageProblem.CANNOT_READ, B, IoFailure.HELD))
    assert [notice[1:3] for notice in told] == [(A, None), (B, None), (B, IoFailure.HELD)]


def test_one_full_disk_is_one_piece_of_news():
    notices, told = Notices(), []
    notices.listen(told.append)
    for path in (A, B):
        notices.report(Notice(StorageProblem.CANNOT_SAVE, path, IoFailure.FULL))
    assert told == [Notice(StorageProblem.CANNOT_SAVE, A, IoFailure.FULL)]
