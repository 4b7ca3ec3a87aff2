"""Step 4: what the report says as a whole.

`kind/` tells whether it is worth reading on. `collect` gathers `environments`, figures, `warnings` and the `change/`.
From those come the kind, the `slowdown/`, the `devices` with their `vendor`, and the `terms`: dtypes, modules, traits.
Each is chosen among `candidates`, scored by clues and `fitted` weights, and the reporter's `replies` may correct it.
Apart from those, `snippets` collects the code that a script can be made of.
"""
