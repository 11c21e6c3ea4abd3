"""Writing millions of rows. `bulk_create` spends ten times as long on each."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache, lru_cache
from typing import Any

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Max, Model


class Rows:
    def __init__(self) -> None:
        self.waiting: dict[type[Model], list[dict[str, Any]]] = defaultdict(list)
        self.last: dict[type[Model], int] = {}

    def add(self, model: type[Model], /, **values: Any) -> dict[str, Any]:
        """`values` are by column, with JSON as text. The row may be changed until it is written."""
        row = _defaults(model) | values
        if row.get("id", 0) is None:
            if model not in self.last:
                self.last[model] = model._default_manager.aggregate(n=Max("pk", default=0))["n"]
            row["id"] = self.last[model] = self.last[model] + 1
        self.waiting[model].append(row)
        return row


@contextmanager
def bulk_rows() -> Iterator[Rows]:
    """Writes what is added, in one transaction. Checking the foreign keys would take hours."""
    rows = Rows()
    yield rows
    quote = connection.ops.quote_name
    postgres = connection.vendor == "postgresql"
    with (
        connection.constraint_checks_disabled(),
        transaction.atomic(),
        connection.cursor() as cursor,
    ):
        if postgres:
            cursor.execute("SET LOCAL session_replication_role = replica")
        for model, waiting in rows.waiting.items():
            columns = list(_defaults(model))
            table = f"{quote(model._meta.db_table)} ({', '.join(map(quote, columns))})"
            values = [tuple(row.values()) for row in waiting]
            if postgres:
                with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                    for one in values:
                        copy.write_row(one)
            else:
                marks = ", ".join(["%s"] * len(columns))
                cursor.executemany(f"INSERT INTO {table} VALUES ({marks})", values)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(rows.last)):
            cursor.execute(statement)


@lru_cache(maxsize=64)
def stamp(moment: datetime) -> object:
    """A time as the database takes it."""
    return connection.ops.adapt_datetimefield_value(moment)


def columns_of(instance: Model) -> dict[str, Any]:
    """Its values as `Rows.add` takes them."""
    values = {f.attname: getattr(instance, f.attname) for f in instance._meta.concrete_fields}
    for name, value in values.items():
        if isinstance(value, dict | list):
            values[name] = json.dumps(value)
        elif isinstance(value, datetime):
            values[name] = stamp(value)
    return values


@cache
def _defaults(model: type[Model]) -> dict[str, Any]:
    return columns_of(model())
