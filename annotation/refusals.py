"""How a verb says no. The API and the command line turn these into responses."""

from collections import defaultdict
from typing import TypeVar

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

M = TypeVar("M", bound=BaseModel)


class Refused(Exception):
    status = 400

    def __init__(self, code: str, detail: str, fields: dict[str, list[str]] | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.fields = fields or {}


class Forbidden(Refused):
    status = 403


class Conflict(Refused):
    status = 409


class TooLarge(Refused):
    status = 413


class Unavailable(Refused):
    status = 503


class Faults:
    """Collects what is wrong with an input, by dotted path, to refuse it once."""

    def __init__(self) -> None:
        self.fields: dict[str, list[str]] = defaultdict(list)

    def add(self, path: str, message: str) -> None:
        self.fields[path].append(message)

    def refuse_if_any(self) -> None:
        if self.fields:
            raise Refused("invalid", _("Some fields need correcting."), dict(self.fields))


def invalid(path: str, message: str) -> Refused:
    return Refused("invalid", message, {path: [message]})


def parse(shape: type[M], data: object) -> M:
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        faults = Faults()
        for detail in error.errors():
            faults.add(".".join(map(str, detail["loc"])), _wording(detail))
        faults.refuse_if_any()
        raise


def _wording(error: ErrorDetails) -> str:
    wordings = {
        "missing": _("This is required."),
        "extra_forbidden": _("There is no such field."),
        "literal_error": _("Choose one of %(expected)s."),
        "enum": _("Choose one of %(expected)s."),
        "string_too_short": _("Write at least %(min_length)s characters."),
        "string_too_long": _("Write at most %(max_length)s characters."),
        "string_pattern_mismatch": _("This is not in the expected form."),
        "too_short": _("Give at least %(min_length)s."),
        "too_long": _("Give at most %(max_length)s."),
        "greater_than": _("This must be more than %(gt)s."),
        "greater_than_equal": _("This must be at least %(ge)s."),
        "less_than_equal": _("This must be at most %(le)s."),
        "int_from_float": _("This must be a whole number."),
        "value_error": "%(error)s",
    }
    wording = wordings.get(error["type"], _("This is the wrong kind of value."))
    return wording % error.get("ctx", {})
