"""A throw-away S3 server on loopback."""

import json
import secrets
import subprocess
from contextlib import contextmanager, suppress

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from tests.processes import free_port, running, wait_for

BUCKET = "caimap"


@contextmanager
def seaweedfs(folder):
    """Yields the settings that point CaiMAP at it."""
    key, secret = "caimap", secrets.token_hex(16)
    user = {"name": key, "credentials": [{"accessKey": key, "secretKey": secret}]}
    (folder / "s3.json").write_text(json.dumps({"identities": [user | {"actions": ["Admin"]}]}))
    ports = {
        f"{part}.port{kind}": free_port()
        for part in ("master", "volume", "filer", "s3")
        for kind in ("", ".grpc")
    }
    options = ports | {
        "ip": "127.0.0.1",
        "dir": folder,
        "master.telemetry": "false",
        "master.raftHashicorp": "true",  # it elects itself in a second, not fifteen
        "master.electionTimeout": "1s",
        "master.volumeSizeLimitMB": 64,
        "volume.max": 30,
        "volume.minFreeSpace": 0,
        "volume.preStopSeconds": 0,
        "filer.localSocket": folder / "f",
        "s3.localSocket": folder / "s",
        "s3.config": folder / "s3.json",
        "s3.port.iceberg": 0,
    }
    command = ["weed", "server", "-s3", *(f"-{name}={value}" for name, value in options.items())]
    url = f"http://127.0.0.1:{ports['s3.port']}"
    client = boto3.client(
        "s3",
        "us-east-1",
        endpoint_url=url,
        aws_access_key_id=key,
        aws_secret_access_key=secret,
        config=Config(retries={"max_attempts": 0}, proxies={}),
    )
    with (
        (folder / "log").open("w") as log,
        running(command, cwd=folder, stdout=log, stderr=subprocess.STDOUT) as server,
    ):

        def ready():
            assert server.poll() is None, (folder / "log").read_text()
            with suppress(BotoCoreError, ClientError):
                return client.create_bucket(Bucket=BUCKET)

        wait_for(ready)
        yield {
            "CAIMAP_S3_BUCKET": BUCKET,
            "CAIMAP_S3_ENDPOINT": url,
            "AWS_ACCESS_KEY_ID": key,
            "AWS_SECRET_ACCESS_KEY": secret,
            "AWS_DEFAULT_REGION": "us-east-1",
        }
        server.kill()
