"""The words for a file that holds another kind of event than the one asked for."""

from typing import Final

IS_AN_INDIVIDUAL: Final = "it is an individual, where players change partners, and is not scored"
IS_A_MATCH: Final = "it is a teams match, not a pairs session: use `teams` or `read_matches`"
IS_PAIRS: Final = "it is a pairs session, not a teams match: use `pairs` or `read_session`"
IS_A_TEAMS_EVENT: Final = "it is a teams event, not a pairs session"
