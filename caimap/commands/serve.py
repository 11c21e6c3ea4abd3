"""Run the web server, a worker on the default queue and the scheduler, until interrupted."""

import argparse
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection

from django.conf import settings
from django.db import connection

from caimap.commands import web

configure = web.configure


def run(args: argparse.Namespace) -> int:
    # The web server shares a port with any other copy of itself, and would not complain.
    family = socket.AF_INET6 if ":" in args.host else socket.AF_INET
    socket.create_server((args.host, args.port), family=family).close()
    connection.close()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    caimap = [sys.executable, "-P", "-m", "caimap"]
    parts = {"web server": subprocess.Popen(web.command_line(args))}
    try:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(args.host, args.host)
        while not _healthy(host, args.port) and parts["web server"].poll() is None:
            time.sleep(0.05)
        if parts["web server"].poll() is None:
            for name in ("worker", "scheduler"):
                parts[name] = subprocess.Popen([*caimap, name])
            local = f"http://{f'[{host}]' if ':' in host else host}:{args.port}"
            print(f"CaiMAP is at {[*settings.CSRF_TRUSTED_ORIGINS, local][0]}/", flush=True)
        while True:
            for name, process in parts.items():
                if process.poll() is None:
                    continue
                if name == "web server":
                    print("caimap: The web server has stopped.", file=sys.stderr)
                    return 1
                print(f"caimap: The {name} has stopped; starting it again.", file=sys.stderr)
                parts[name] = subprocess.Popen(process.args)
            time.sleep(1)
    finally:
        for process in parts.values():
            process.terminate()
        for process in parts.values():
            with suppress(subprocess.TimeoutExpired):
                process.wait(8)
            process.kill()


def _healthy(host: str, port: int) -> bool:
    client = HTTPConnection(host, port, timeout=5)
    try:
        client.request("GET", "/api/health/", headers={"Host": "localhost"})
        return client.getresponse().status == 200
    except OSError:
        return False
    finally:
        client.close()
