"""Scoring a whole event: a pairs session, or a teams match."""

from bridgecore._sheets.remarks import Remark, RemarkKind
from bridgecore.events._adjusted import Artificial, Split, Weighted
from bridgecore.events._pairs import Datum, Method, Session, TravellerLine
from bridgecore.events._ranking import Ranking, Standing, rank_pairs
from bridgecore.events._reading import parse_matches, parse_session, read_matches, read_session
from bridgecore.events._teams import MatchBoard, MatchScore, TeamsMatch, score_match
from bridgecore.events._travellers import CardLine, ScoreCard, Traveller, score_cards, travellers

__all__ = [
    "Artificial",
    "CardLine",
    "Datum",
    "MatchBoard",
    "MatchScore",
    "Method",
    "Ranking",
    "Remark",
    "RemarkKind",
    "ScoreCard",
    "Session",
    "Split",
    "Standing",
    "TeamsMatch",
    "Traveller",
    "TravellerLine",
    "Weighted",
    "parse_matches",
    "parse_session",
    "rank_pairs",
    "read_matches",
    "read_session",
    "score_cards",
    "score_match",
    "travellers",
]
