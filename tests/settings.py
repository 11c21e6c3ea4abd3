"""The product's settings, in a throw-away data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["CAIMAP_HOME"] = tempfile.mkdtemp(prefix="caimap-test-")
atexit.register(shutil.rmtree, os.environ["CAIMAP_HOME"], ignore_errors=True)
# Playwright keeps an event loop running in the thread that the tests use the ORM from.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
# Never a real site's services, which a developer's shell may have set.
for name in ("DATABASE_URL", "CELERY_BROKER_URL"):
    os.environ[name] = os.environ.get(f"TEST_{name}", "")
os.environ["CAIMAP_URL"] = os.environ["CAIMAP_S3_BUCKET"] = ""

from caimap.settings import *  # noqa: E402, F403
from caimap.settings import DATABASES, EMBEDDED, HOME  # noqa: E402

if EMBEDDED:  # a file, so that concurrent connections are real
    DATABASES["default"]["TEST"] = {"NAME": str(HOME / "caimap.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
else:
    DATABASES["default"]["TEST"] = {"NAME": f"caimap_test_{os.getpid()}"}
    DATABASES["default"]["OPTIONS"]["pool"]["max_size"] = 30

PASSWORD_HASHERS = ["tests.hashers.QuickHasher"]
