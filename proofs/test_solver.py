"""The solver on DDS's own test deals, beside the tables that DDS publishes for them."""

from bridgecore import Deal
from bridgecore.solver import solve_all
from proofs.dds_deals import published_rows, published_table


def test_the_tables_are_as_published():
    rows = published_rows()
    solved = solve_all(Deal.parse(row["deal"]) for row in rows)
    for row, makeable in zip(rows, solved, strict=True):
        assert makeable == published_table(row), row
    assert len(rows) == 300
    print(f"what makes agrees on {len(rows)} deals")
