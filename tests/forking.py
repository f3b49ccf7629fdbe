"""Processes to kill. Each is forked from one that has already imported Affray, so that many start quickly."""

import multiprocessing

processes = multiprocessing.get_context("forkserver")
# A test run has only one fork server, so this lists what every test that uses it needs.
processes.set_forkserver_preload(["tests.web.test_kills", "tests.play.test_upgrading", "affray.rulesets.osr.ruleset"])
