"""What best play comes to with all the cards seen, as DDS solves it. It needs the `solver` extra.

Without that, each function raises `ImportError`. Threads may share them, and take turns.
"""

from bridgecore.solver._best_play import CostlyCard, card_values, costly_cards, solve, solve_all

__all__ = ["CostlyCard", "card_values", "costly_cards", "solve", "solve_all"]
