"""Prepare plays as many fights as fit in a few seconds. Where a question takes many runs, the tests use short ones."""

from affray.prep import page

USUAL = page.SIZES
SHORT = tuple(size for size in USUAL if size <= 1_000)


def hurried(job, progress):
    """Runs in the worker."""
    page.SIZES = USUAL if job.func is page.answer_odds else SHORT
    return job(progress)
