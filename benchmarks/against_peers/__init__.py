"""Time the same work in bridgecore and in the fastest peer for it, and print the ratios.

Each side's answers are compared before anything is timed. Then the two run in turn, on process
time, and the ratio is the median over the pairs of runs.

Each subject's file lists its `ROWS`: the work, the peer, the least ratio that will do, and the
function that builds the `Work`.
"""
