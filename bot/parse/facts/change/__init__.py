"""What changed, and between which two versions.

`uses` collects each mention of a version, and `subjects` says of what it is one. `known` merges those that are not
`ruled_out` into distinct versions, `clues` and `wording` weigh each pair of those, and `choice` takes the winner as a
`pair`, unless it is `hinted`.
"""
