"""The command. `main` says which file has each of its commands."""
