"""The command: argument parsing and printing."""
