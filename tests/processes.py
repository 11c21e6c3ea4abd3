"""The real `caimap` command, in processes of its own."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import httpx
from django.db import connection

ROOT = Path(__file__).parent.parent
CAIMAP = [sys.executable, "-m", "caimap"]


def shared_environment():
    """For a process that shares this test run's database, broker and files."""
    url = os.environ["DATABASE_URL"]
    url = url and urlsplit(url)._replace(path=f"/{connection.settings_dict['NAME']}").geturl()
    return os.environ | {"DATABASE_URL": url, "PYTHONPATH": str(ROOT)}


def own_environment(home):
    """For a new site with nothing configured."""
    unset = {"DATABASE_URL": "", "CELERY_BROKER_URL": ""}
    return os.environ | unset | {"CAIMAP_HOME": str(home), "PYTHONPATH": str(ROOT)}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.05)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(30)
            process.kill()


@contextmanager
def serving(command, **options):
    """Run a command that takes `--port`, and yield its URL once it is healthy."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with running([*command, "--port", str(port)], **options) as process:

        def healthy():
            assert process.poll() is None, "the server has stopped"
            with suppress(httpx.TransportError):
                return httpx.get(f"{url}/api/health/", trust_env=False).is_success

        wait_for(healthy)
        yield url
