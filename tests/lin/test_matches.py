from bridgecore.lin._matches import matches_in


def test_a_match_has_its_whole_list_of_results():
    empty, played = matches_in(
        "md|1|\nvg|A,,I,1,1,a,3,b,0|\nrs|1SN=,P|\nvg|B,,I,3,4,c,0,d,0|rs|,2SN=,3SN=,|qx|c3|qx|o9|"
    )
    assert (empty.records, empty.header.home_carry_over, empty.header.results_line) == ((), "3", 3)
    assert list(empty.tables()) == [(1, False, "1SN=", None), (1, True, "P", None)]
    assert list(played.tables()) == [
        (3, True, "2SN=", played.records[0]),
        (4, False, "3SN=", None),
        (9, False, "", played.records[1]),
    ]
