"""Errors as data, which `text` puts into words."""
