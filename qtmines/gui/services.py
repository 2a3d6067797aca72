"""Bundles the objects that every window with a board needs."""

from typing import NamedTuple

from qtmines.gui.look.appearance import Appearance
from qtmines.gui.support.jobs import Jobs
from qtmines.storage.preferences import Preferences
from qtmines.storage.store import Store


class Services(NamedTuple):
    """Holds the store, the appearance and the jobs. The game window makes the only one."""

    store: Store
    appearance: Appearance
    jobs: Jobs

    @property
    def preferences(self) -> Preferences:
        return self.store.preferences
