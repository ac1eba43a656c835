"""A pytest plugin: --tap prints the Test Anything Protocol in place of the usual report."""

import os
from collections import defaultdict

import pytest


def pytest_addoption(parser):
    parser.addoption("--tap", action="store_true", help="print TAP, as bats does")


@pytest.hookimpl(trylast=True)
def pytest_configure(config):
    if config.getoption("tap") and not hasattr(config, "workerinput"):
        reporter = config.pluginmanager.get_plugin("terminalreporter")
        reporter._tw._file = open(os.devnull, "w")  # noqa: SIM115 - open for the whole run
        config.pluginmanager.register(Tap())


class Tap:
    """A line per test, however many of its phases fail."""

    def __init__(self):
        self.count = 0
        self.phases = defaultdict(list)

    def pytest_sessionstart(self):
        print("TAP version 13", flush=True)

    def pytest_collectreport(self, report):
        if not report.passed:
            self.line([report])

    def pytest_runtest_logreport(self, report):
        self.phases[report.nodeid].append(report)
        if report.when not in ("setup", "call"):
            self.line(self.phases.pop(report.nodeid))

    def pytest_sessionfinish(self):
        print(f"1..{self.count}", flush=True)

    def line(self, reports):
        self.count += 1
        escaped = reports[0].nodeid.replace("\\", "\\\\").replace("#", r"\#")
        name = " ".join(escaped.splitlines())
        failures = [report for report in reports if report.failed]
        if failures:
            print(f"not ok {self.count} - {name}", flush=True)
        elif any(report.skipped for report in reports):
            print(f"ok {self.count} - {name} # SKIP", flush=True)
        else:
            print(f"ok {self.count} - {name}", flush=True)
        for report in failures:
            for line in report.longreprtext.splitlines():
                print(f"# {line}", flush=True)
