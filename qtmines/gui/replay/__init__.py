"""The replay player and its review."""
