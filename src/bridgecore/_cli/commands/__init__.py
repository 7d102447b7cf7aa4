"""A file for each command: its `PURPOSE` and `EXAMPLE`, `add_arguments` and `run`."""
