"""How large the loss is.

A `size` is a pair of figures or a claim. `clues` weighs those that the rules found, `wording` adds other readings and
weighs the words round each, and `choice` takes the winner.
"""
