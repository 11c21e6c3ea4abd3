"""What users install, run far from the checkout and with no development tools."""

import json
import os
import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

import httpx
import pytest

from tests.processes import ROOT, serving, wait_for

pytestmark = pytest.mark.standalone


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a commit, without anything that git ignores."""
    folder = tmp_path_factory.mktemp("source") / "caimap"
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", ".demo", "node_modules")
    )
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org")
    for step in (
        ["init"],
        ["add", "."],
        ["commit", "--no-gpg-sign", "-m", "test"],
        ["clean", "-xfd"],
    ):
        run(*git, *step)
    return folder


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder)
    return folder / "bin"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """The second install serves the demo that the first one made."""
    return tmp_path_factory.mktemp("home")


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_install_serves_the_whole_application(way, repository, programs, home, tmp_path):
    pip, source = programs / "pip", f"git+{repository.as_uri()}"
    if way == "wheel":
        run(pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
        [source] = tmp_path.glob("*.whl")
        assert not [name for name in ZipFile(source).namelist() if name.startswith("tests")]
    run(pip, "uninstall", "--yes", "caimap")
    run(pip, "install", "--no-compile", "--constraint", ROOT / "requirements.lock", source)

    bare = {"PATH": str(programs), "HOME": str(home), "LANG": os.environ.get("LANG", "C")}
    with (
        serving([programs / "caimap", "demo"], cwd=home, env=bare) as url,
        httpx.Client(base_url=url, trust_env=False) as site,
    ):
        for page in ("/c/demo", "/api/docs/"):
            assets = re.findall(r'"(/static/[^"]+)"', site.get(page).text)
            assert any(asset.endswith(".js") for asset in assets)
            assert all(site.get(asset).is_success for asset in assets)

        login = {"username": "admin", "password": "wrong"}
        refusal = site.post("/api/session/", json=login, headers={"Accept-Language": "zh"})
        assert refusal.json()["detail"] == "用户名或密码不正确。"
        logins = json.loads((home / "caimap-demo/demo-logins.json").read_text())
        site.post("/api/session/", json=login | {"password": logins["admin"]})
        site.headers["X-CSRFToken"] = site.cookies["csrftoken"]

        song = site.get("/api/campaigns/demo/songs/").json()["items"][0]
        assert site.get(song["audio_url"]).headers["Content-Type"] == "audio/mp4"
        exports = "/api/campaigns/demo/exports/"
        site.post(exports, json={"format": "jsonl"})
        assert wait_for(lambda: site.get(exports).json()["items"][0]["file"])["songs"]
