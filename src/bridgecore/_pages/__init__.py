"""The pages that the command prints: all of their markup, and their one style sheet."""
