"""Decides what a player practises: lessons, puzzles, the daily board and past mistakes."""
