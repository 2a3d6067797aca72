"""Runs in child processes the work that would stall or crash the process that wants it."""
