"""Carrying on after an irregularity, and the ruling, under the Laws of Duplicate Bridge 2017."""

from bridgecore.rulings._as_played import AsPlayed, Irregularity
from bridgecore.rulings._calls import call_ruling
from bridgecore.rulings._leads import lead_ruling
from bridgecore.rulings._penalty_cards import restricted_cards
from bridgecore.rulings._revokes import RevokeRuling, Transfer, revoke_ruling, tricks_for_revoke
from bridgecore.rulings._ruling import Choice, Option, Ruling

__all__ = [
    "AsPlayed",
    "Choice",
    "Irregularity",
    "Option",
    "RevokeRuling",
    "Ruling",
    "Transfer",
    "call_ruling",
    "lead_ruling",
    "restricted_cards",
    "revoke_ruling",
    "tricks_for_revoke",
]
