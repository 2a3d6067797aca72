import pytest

from qtmines.storage.store import Store


@pytest.fixture
def reopen():
    """Gives another store on the same files, and the troubles that it has told of."""
    stores = []

    def open_again():
        stores.append(store := Store())
        troubles = []
        store.notices.listen(lambda notice: troubles.append(notice.trouble))
        return store, troubles

    yield open_again
    for store in stores:
        store.close()
