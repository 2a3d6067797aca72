"""Gives a process what it needs from the system: its files, its streams, and a quick start."""
