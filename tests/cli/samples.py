from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "release" / "0.1.0"
EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
SIX_DEALS = "2NT S +1\n4H W =\n5C W -2\n4SX S +1\n3C N +1\n6D E = honours EW 150\n"
FAULTY = '[Board "3"][Dealer "N"][Auction "N"] 1S 1H'
