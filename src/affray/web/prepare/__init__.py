"""The Prepare page: an encounter on one side, and answers about it on the other."""

from affray.web.prepare.routes import router

__all__ = ["router"]
