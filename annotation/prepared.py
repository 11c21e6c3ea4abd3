"""Queries that are compiled once, since the ORM takes longer to build one than to run it."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import connections
from django.db.models import QuerySet

P = ParamSpec("P")
R = TypeVar("R")

FIRST_MARK = 2**62


def prepared(build: Callable[P, QuerySet[Any, R]]) -> Callable[P, list[R]]:
    """Makes a function that builds a query into one that returns its rows.

    Positional arguments are IDs or strings, which `build` only compares columns with: it is
    given stand-ins. Each set of keyword arguments makes a statement of its own.
    """

    @lru_cache(maxsize=256)
    def compiled(types: tuple[type, ...], **fixed: Any) -> tuple[Any, ...]:
        marks = [str(n) if issubclass(t, str) else n for n, t in enumerate(types, FIRST_MARK)]
        rows = build(*marks, **fixed)  # type: ignore[arg-type]
        compiler = rows.query.get_compiler(rows.db)
        return rows, compiler, marks, *compiler.as_sql()

    def run(*args: Any, **fixed: Any) -> list[R]:
        rows, compiler, marks, sql, params = compiled(tuple(map(type, args)), **fixed)
        given = dict(zip(marks, args, strict=True))
        rows, compiler = rows.all(), copy(compiler)
        compiler.connection = connections[compiler.using]
        compiler.as_sql = lambda: (sql, [given[p] if p in marks else p for p in params])
        rows.query.get_compiler = lambda *args, **kwargs: compiler
        return list(rows)

    return run


def only(rows: list[R]) -> R:
    if not rows:
        raise ObjectDoesNotExist
    [row] = rows
    return row
