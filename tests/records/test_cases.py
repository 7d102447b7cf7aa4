"""The cases of data/records.toml, whose head says how to read them."""

import pytest

import bridgecore as b
from bridgecore import lin, pbn
from bridgecore.records import audit, record_outcome
from tests.helpers import again
from tests.records.samples import CASES

MODULES = {"pbn": pbn, "lin": lin}


def shown(record, key):
    match key:
        case "findings":
            return " ".join(finding.kind.name for finding in audit(record))
        case "notes":
            return " ".join(f"{index} {note}" for index, note in record.notes)
        case "calls" | "cards" | "alerts":
            return " ".join(map(str, getattr(record, key)))
        case "outcome":
            value = record_outcome(record)
        case "reached":
            value = b.final_contract(b.Auction(record.dealer, record.calls))
        case _:
            value = record.tag(key) if key.istitle() else getattr(record, key)
    return "None given" if value is None else str(value)


@pytest.mark.parametrize("case", CASES, ids=range(1, len(CASES) + 1))
def test_case(case):
    [name] = MODULES.keys() & case
    records = list(MODULES[name].loads(case[name]))
    for key in case.keys() - {name, "to", "writes"}:
        assert [shown(record, key) for record in records] == case[key]
    assert case.get("writes", "") in MODULES[case.get("to", name)].dumps(records)
    assert again(MODULES[name], records) == records
