"""Backing up, restoring, and bringing back what was deleted."""
