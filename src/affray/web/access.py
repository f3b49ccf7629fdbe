"""Telling the referee from everybody else."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import RedirectResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

A_YEAR = 365 * 24 * 60 * 60

router = APIRouter(include_in_schema=False)


def _cookie(request: Request) -> str:
    """A browser sends one host's cookies to all its ports, so each server names its own."""
    return f"affray-{request.url.port}"


def _admit(request: Request, token: str | None) -> None:
    if not token or not secrets.compare_digest(token.encode(), request.app.state.token.encode()):
        advice = "only the referee may do this; open the link that `affray serve` printed"
        raise HTTPException(401, advice, {"WWW-Authenticate": "Bearer"})


async def referee(
    request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
) -> None:
    _admit(request, bearer.credentials if bearer else request.cookies.get(_cookie(request)))


@router.get("/referee/{token:path}")
async def come_in(request: Request, token: str) -> RedirectResponse:
    """The token moves into a cookie, so that it is not left in the address bar for the table to see."""
    _admit(request, token)
    response = RedirectResponse("/", 303)
    response.set_cookie(_cookie(request), token, max_age=A_YEAR, httponly=True, samesite="lax")
    return response
