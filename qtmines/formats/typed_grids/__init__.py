"""Reads a position that someone typed or pasted, in any signs and among any other words.

`reader.read_typed_grid` is the way in. `lines` tidies the text, `reader` splits lines into cells,
`margins` takes off rulers and labels, `symbols` decides what each sign means, and `surroundings`
checks that no row was lost. A text that could mean two boards is refused.
"""
