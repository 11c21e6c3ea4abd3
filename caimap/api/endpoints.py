"""Turns typed functions into documented views.

A function asks for what it needs by name: `request`, `person`, `member`, a `body` or a `query`
(each annotated with its shape), and the parameters of its path. Returning None gives a 204.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from types import NoneType
from typing import Any, Generic, TypeVar, get_args

from django.db.models import Model, QuerySet
from django.http import HttpResponseBase
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from pydantic import Field
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from annotation.lyrics.structure import Shape
from annotation.refusals import Refused, parse
from caimap.api.access import ANYONE, Rule, member_with
from caimap.api.wire import Problem

T = TypeVar("T")
M = TypeVar("M", bound=Model)
LARGEST_ID = 2**63 - 1


class Input(Shape):
    """What a client sends: it may leave out whatever has a default."""

    model_config = {"json_schema_serialization_defaults_required": False}


class Paging(Input):
    before: int | None = Field(None, ge=1, le=LARGEST_ID, description="The last page's `next`.")
    limit: int = Field(50, ge=1, le=500)

    def cut(self, rows: QuerySet[M]) -> tuple[list[M], int | None]:
        """One page, newest first, and the cursor of the next."""
        older = rows.filter(pk__lt=self.before) if self.before else rows
        return self.first_of(older.order_by("-pk"))

    def first_of(self, rows: QuerySet[M]) -> tuple[list[M], int | None]:
        found = list(rows[: self.limit + 1])
        return found[: self.limit], found[-2].pk if len(found) > self.limit else None


class Page(Shape, Generic[T]):
    items: list[T]
    next: int | None


@dataclass(frozen=True)
class Endpoint:
    function: Callable[..., Any]
    rule: Rule
    raw_body: bool


def endpoint(rule: Rule, *, raw_body: bool = False) -> Callable[[Callable[..., Any]], Endpoint]:
    return lambda function: Endpoint(function, rule, raw_body)


def route(pattern: str, name: str | None = None, **endpoints: Endpoint) -> URLPattern:
    """One path, with an endpoint for each HTTP method."""

    class View(APIView):
        served = endpoints
        rules = {method: one.rule for method, one in endpoints.items()}

        def check_permissions(self, request: Request) -> None:
            if self.rules.get(str(request.method).lower()) != ANYONE:
                super().check_permissions(request)

    for method, one in endpoints.items():
        setattr(View, method, _documented(_handler(one), one))
    return path(pattern, View.as_view(), name=name)


def _handler(one: Endpoint) -> Callable[..., HttpResponseBase]:
    wanted = inspect.signature(one.function).parameters

    def handle(view: APIView, request: Request, **given: Any) -> HttpResponseBase:
        if "\0" in request.path or any(
            isinstance(v, int) and v > LARGEST_ID for v in given.values()
        ):
            raise NotFound
        given |= {"request": request, "person": request.user}
        if isinstance(one.rule, tuple):
            given["member"] = member_with(one.rule, given["person"], given["campaign"])
        if "query" in wanted:
            if "%00" in request.META.get("QUERY_STRING", ""):
                raise Refused("parse_error", _("Text cannot contain a NUL character."))
            given["query"] = parse(wanted["query"].annotation, request.query_params.dict())
        if "body" in wanted:
            given["body"] = parse(wanted["body"].annotation, request.data or {})
        result = one.function(**{name: given[name] for name in wanted})
        if isinstance(result, HttpResponseBase):
            return result
        headers = {"Cache-Control": "no-store"}
        return Response(result, status=204 if result is None else 200, headers=headers)

    return handle


def _documented(handler: Callable[..., Any], one: Endpoint) -> Callable[..., Any]:
    signature = inspect.signature(one.function)
    body, query = (signature.parameters.get(name) for name in ("body", "query"))
    responses: dict[Any, Any] = {"4XX": Problem}
    for returned in get_args(signature.return_annotation) or [signature.return_annotation]:
        if returned in (None, NoneType):
            responses[204] = None
        elif issubclass(returned, HttpResponseBase):
            responses[200, "application/octet-stream"] = OpenApiTypes.BINARY
        else:
            responses[200] = returned
    schema = query.annotation.model_json_schema() if query else {"properties": {}}
    parameters = [
        OpenApiParameter(name, shape, required=name in schema.get("required", ()))
        for name, shape in schema["properties"].items()
    ]
    who = one.rule if isinstance(one.rule, str) else ", ".join(one.rule)
    raw = {"application/octet-stream": OpenApiTypes.BINARY} if one.raw_body else None
    return extend_schema(
        operation_id=one.function.__name__,
        description=f"{inspect.getdoc(one.function) or ''}\n\nAllowed: {who}.".strip(),
        parameters=parameters,
        request=body.annotation if body else raw,
        responses=responses,
    )(handler)
