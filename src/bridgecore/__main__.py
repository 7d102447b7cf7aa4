"""`python -m bridgecore`."""

import sys

from bridgecore._cli.main import main

if __name__ == "__main__":
    sys.exit(main())
