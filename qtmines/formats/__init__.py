"""Reads and writes board files, share codes and replays. `opening` opens any of them."""
