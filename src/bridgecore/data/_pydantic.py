"""A value as a field of a pydantic model. Only pydantic's own request imports this."""

from typing import Annotated, Any

from pydantic import GetCoreSchemaHandler, GetPydanticSchema, Tag
from pydantic_core import CoreSchema, PydanticSerializationUnexpectedValue, core_schema

from bridgecore._errors import BridgeError
from bridgecore.data._forms import Data, dump, load
from bridgecore.data._kinds import REPORTS


def field_schema(kind: type, handler: GetCoreSchemaHandler) -> CoreSchema:
    """Return how to validate an instance or its data, and how to write it as JSON."""

    def read(given: object) -> object:
        if isinstance(given, kind):
            return given
        if kind in REPORTS:
            raise BridgeError(f"a {kind.__name__} is worked out, and is not read from data")
        return load(kind, given)

    def read_strictly(given: object) -> object:
        value = read(given)
        if isinstance(given, str) and str(value) != given:
            raise BridgeError(f"the text form of this {kind.__name__} is {value}")
        return value

    def write(value: object) -> Data:
        if not isinstance(value, kind):  # It is for another member of a union.
            raise PydanticSerializationUnexpectedValue(f"expected a {kind.__name__}")
        return dump(value)

    # A union tries each type strictly first, so text goes to the type whose own `str` it is.
    schema = core_schema.lax_or_strict_schema(
        core_schema.no_info_plain_validator_function(read),
        core_schema.no_info_plain_validator_function(read_strictly),
        serialization=core_schema.plain_serializer_function_ser_schema(write, when_used="json"),
    )
    # With a tag, an error in a union is placed by the type's name.
    tagged = Annotated[Any, GetPydanticSchema(lambda *_: schema), Tag(kind.__name__)]
    return handler.generate_schema(tagged)
