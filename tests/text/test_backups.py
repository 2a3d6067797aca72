from datetime import datetime

from qtmines.storage.trash import Deletion, DeletionType
from qtmines.text.backups import deletion_row


def test_a_deletion_says_until_when_it_is_kept():
    deletion = Deletion(1, datetime(2025, 3, 1, 12).astimezone(), DeletionType.GAMES, 1200, "")
    assert deletion_row(deletion) == ["1,200 games", "2025-03-01 12:00", "2025-03-31"]
