"""An evening's score sheet, its players, and who owes whom."""

from bridgecore._sheets.remarks import Remark, RemarkKind
from bridgecore.evening._money import Account, Ledger, Payment, Rounding, settle
from bridgecore.evening._reader import parse_evening, read_evening
from bridgecore.evening._sittings import Evening, Sitting

__all__ = [
    "Account",
    "Evening",
    "Ledger",
    "Payment",
    "Remark",
    "RemarkKind",
    "Rounding",
    "Sitting",
    "parse_evening",
    "read_evening",
    "settle",
]
