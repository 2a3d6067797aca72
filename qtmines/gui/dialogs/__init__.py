"""Dialogs. None runs a nested event loop: each opens, and calls back."""
