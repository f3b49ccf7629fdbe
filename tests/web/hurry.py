"""Prepare sizes each answer to take a few seconds. The tests only read the answers, so theirs are sized smaller."""

from affray.prep import page


def hurried(job, progress):
    """Runs in the worker."""
    page.USUAL_SECONDS, page.TRIAL_SECONDS = 0.3, 0.02
    return job(progress)
