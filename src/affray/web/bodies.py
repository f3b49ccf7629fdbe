"""What requests carry."""

from typing import Annotated

from fastapi import Body
from pydantic import BaseModel, ConfigDict, model_validator


class RequestBody(BaseModel):
    """A key that is not known is an error, so that a misspelt `revision` cannot switch its check off."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="after")
    def _is_text(self) -> "RequestBody":
        """JSON can spell half of a character, which nothing can store or show."""
        self.model_dump_json()
        return self


class Write(RequestBody):
    """If `revision` is given and is no longer the fight's, the reply is 409 and nothing changes."""

    revision: int | None = None


class Line(Write):
    line: str


MaybeWrite = Annotated[Write, Body(default_factory=Write)]
