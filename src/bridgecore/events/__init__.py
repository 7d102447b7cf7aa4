"""Scoring a whole event: a pairs session, or a teams match."""

from bridgecore._sheets.remarks import Remark, RemarkKind
from bridgecore.events._lines import Artificial, TravellerLine, Weighted
from bridgecore.events._match import MatchBoard, MatchScore, TeamsMatch, score_match
from bridgecore.events._ranking import Ranking, Standing, rank_pairs
from bridgecore.events._reading import parse_matches, parse_session, read_matches, read_session
from bridgecore.events._session import Method, Session

__all__ = [
    "Artificial",
    "MatchBoard",
    "MatchScore",
    "Method",
    "Ranking",
    "Remark",
    "RemarkKind",
    "Session",
    "Standing",
    "TeamsMatch",
    "TravellerLine",
    "Weighted",
    "parse_matches",
    "parse_session",
    "rank_pairs",
    "read_matches",
    "read_session",
    "score_match",
]
