from tests.web.conftest import chromium, site, visit

__all__ = ["chromium", "site", "visit"]
