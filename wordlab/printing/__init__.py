"""Cards and boards on paper and on screen.

A game's `art` makes a `drawing` of each of its `pieces`. A `kit` gathers them, with the pages of prose, as the
`options` ask. `export` then writes the kit as `sheets` in a `pdf`, as `images` for a `shop`, or for the `tabletop`.
The screen gets the same drawings as `svg`.
"""
