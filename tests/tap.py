"""A pytest plugin: --tap prints the Test Anything Protocol in place of the usual report."""

import os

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
    def __init__(self):
        self.count = 0

    def pytest_collectreport(self, report):
        if report.failed:
            self.line(report)

    def pytest_runtest_logreport(self, report):
        if report.when == "call" or not report.passed:
            self.line(report)

    def pytest_sessionfinish(self):
        print(f"1..{self.count}", flush=True)

    def line(self, report):
        self.count += 1
        name = report.nodeid.replace("#", r"\#")
        print(f"{'not ok' if report.failed else 'ok'} {self.count} {name}{' # skip' * report.skipped}", flush=True)
        if report.failed:
            print(*(f"# {line}" for line in report.longreprtext.splitlines()), sep="\n", flush=True)
