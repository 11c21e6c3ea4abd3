"""JSON in and out, and the one shape that every refusal takes."""

import re
from collections.abc import Iterable, Mapping
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.utils.translation import gettext as _
from pydantic import Field
from pydantic_core import from_json, to_json
from rest_framework.exceptions import APIException, NotFound
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import exception_handler

from annotation.lyrics.structure import Shape
from annotation.refusals import Refused, TooLarge

ESCAPED_NUL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")


class Problem(Shape):
    code: str
    detail: str = Field(description="In the language of `Accept-Language`: `en` or `zh-Hans`.")
    fields: dict[str, list[str]] = Field({}, description="By path, such as `sections.0.label`.")


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[bytes], *args: Any, **kwargs: Any) -> Any:
        most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        body = stream.read(most + 1)
        if len(body) > most:
            raise TooLarge("too_large", _("A request is at most %(n)s MB.") % {"n": most >> 20})
        if b"\\u0000" in body and ESCAPED_NUL.search(body):  # PostgreSQL cannot store one
            raise Refused("parse_error", _("Text cannot contain a NUL character."))
        try:
            return from_json(body, allow_inf_nan=False)
        except ValueError as error:
            message = _("The request is not valid JSON: %(cause)s") % {"cause": error}
            raise Refused("parse_error", message) from None


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        return b"" if data is None else to_json(data, inf_nan_mode="null")


class AlwaysJson(DefaultContentNegotiation):
    """An audio element asks for audio, and must still get a refusal that a person can read."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        first = next(iter(renderers))
        return first, first.media_type


def explain(error: Exception, context: Mapping[str, Any]) -> Response | None:
    if isinstance(error, Refused):
        problem = Problem(code=error.code, detail=error.detail, fields=error.fields)
        return Response(problem, status=error.status)
    if isinstance(error, ObjectDoesNotExist):
        error = NotFound()
    response = exception_handler(error, dict(context))
    if response is not None and isinstance(error, APIException):
        response.data = Problem(code=error.default_code, detail=str(error.detail))
    return response
