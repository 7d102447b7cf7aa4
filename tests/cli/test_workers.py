import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.cli.samples import FAULTY


@pytest.fixture
def busy(tmp_path):
    """Yield a `check` whose workers wait for ever on a pipe."""
    (tmp_path / "00.pbn").write_text(FAULTY)
    for number in range(1, 20):
        os.mkfifo(tmp_path / f"{number:02}.pbn")
    command = [sys.executable, "-m", "bridgecore", "check", str(tmp_path)]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, start_new_session=True) as check:
        try:
            assert b"illegal call" in check.stdout.readline()
            yield check
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(check.pid, signal.SIGKILL)


ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")


def descendants(pid):
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [each for child in map(int, children) for each in (child, *descendants(child))]


@ON_LINUX
@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -15)])
def test_check_stops_at_once_and_leaves_no_worker(busy, stop, status):
    busy.send_signal(stop)
    _, error = busy.communicate(timeout=30)  # Any worker that was left would hold the pipes open.
    assert (busy.returncode, error) == (status, b"")


@ON_LINUX
def test_a_worker_that_dies_is_a_message(busy):
    os.kill(descendants(busy.pid)[-1], signal.SIGKILL)
    _, error = busy.communicate(timeout=30)
    assert (busy.returncode, b"died" in error, b"Traceback" in error) == (2, True, False)
