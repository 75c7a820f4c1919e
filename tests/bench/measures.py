"""What the benchmarks have in common."""
import pathlib
import re
import statistics
import time

import kube

FLAGS = ["--classify-logs"]


def usage(process):
    """Its CPU seconds so far, and its peak resident MiB."""
    threads = pathlib.Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    peak = re.search(r"VmHWM:\s*(\d+)", pathlib.Path(f"/proc/{process.pid}/status").read_text())[1]
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9, int(peak) / 1024


def medians_in_turn(measures, runs):
    """The measures take turns, so that a slow spell of the machine falls on all that are compared."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [[statistics.median(column) for column in zip(*results)] for results in zip(*rounds)]


def medians(measure, runs):
    return medians_in_turn([measure], runs)[0]


def timed(work):
    began = time.monotonic()
    work()
    return time.monotonic() - began


def await_sync(controller):
    kube.wait_for(lambda: "msg=synced" in controller.log(), "the sync", 600, 0.01)
