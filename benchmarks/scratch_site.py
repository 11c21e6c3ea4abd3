"""A throw-away site for a benchmark: SQLite, or the PostgreSQL of tests/with-services."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import django


@contextmanager
def scratch_site(home: Path | None = None) -> Iterator[None]:
    """Models can be imported only inside this. A `home` that is given is kept."""
    with TemporaryDirectory() as temporary:
        os.environ.update(
            CAIMAP_HOME=str(home or temporary),
            CAIMAP_S3_BUCKET="",
            CELERY_BROKER_URL="",
            DATABASE_URL=os.environ.get("TEST_DATABASE_URL", ""),
            DJANGO_SETTINGS_MODULE="caimap.settings",
        )
        django.setup()
        from caimap.database import migrate

        migrate()
        yield
