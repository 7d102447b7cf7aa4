"""Carrying on after an irregularity, and the ruling, under the Laws of Duplicate Bridge 2017."""

from bridgecore.rulings._as_played import AsPlayed
from bridgecore.rulings._irregularity import Irregularity

__all__ = ["AsPlayed", "Irregularity"]
