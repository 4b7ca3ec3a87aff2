"""Everything that talks to GitHub. `reconcile` is the one function behind the CLI, the Action and the App."""
