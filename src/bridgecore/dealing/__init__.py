"""Deals made to order, and guesses at the hands that a player cannot see."""

from bridgecore.dealing._hand_type import HandType
from bridgecore.dealing._random_deals import random_deals
from bridgecore.dealing._shapes import BALANCED, SEMI_BALANCED

__all__ = ["BALANCED", "SEMI_BALANCED", "HandType", "random_deals"]
