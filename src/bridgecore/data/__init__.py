"""Values, states and scores as the plain data that JSON holds.

Each of those types is also a pydantic 2 field, with the same data and a JSON schema.
"""

from bridgecore.data._convert import from_data, to_data

__all__ = ["from_data", "to_data"]
