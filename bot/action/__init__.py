"""What `action.yml` runs: a thin shell round one pass over an issue, or one measurement."""
