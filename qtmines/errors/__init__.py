"""Holds errors as data, which `text` puts into words."""
