"""Settings, all from the environment. docs/operations.md lists the variables."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.conf import global_settings

from caimap.home import data_folder, secret_key

PACKAGE = Path(__file__).parent
HOME = data_folder()
SECRET_KEY = os.environ.get("CAIMAP_SECRET_KEY") or secret_key(HOME)

# The addresses that people type, such as https://caimap.example.org
CSRF_TRUSTED_ORIGINS = [
    url.strip().rstrip("/") for url in os.environ.get("CAIMAP_URL", "").split(",") if url.strip()
]
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS += [urlsplit(url).hostname or url for url in CSRF_TRUSTED_ORIGINS]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = bool(CSRF_TRUSTED_ORIGINS) and all(
    url.startswith("https:") for url in CSRF_TRUSTED_ORIGINS
)

WEB_THREADS = int(os.environ.get("CAIMAP_WEB_THREADS", "8"))

_database: dict[str, Any]
if _url := os.environ.get("DATABASE_URL"):
    _database = dict(dj_database_url.parse(_url))
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": HOME / "caimap.sqlite3"}
EMBEDDED = _database["ENGINE"].endswith("sqlite3")
if EMBEDDED:
    _database["CONN_MAX_AGE"] = None
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,
        "init_command": "PRAGMA journal_mode=WAL",
    }
else:
    _database["CONN_HEALTH_CHECKS"] = True
    _database.setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": WEB_THREADS + 2}
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CELERY_BROKER_URL = os.environ.get("CELERY_BROKER_URL") or "filesystem://localhost"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "annotation",
    "qa",
    "pipelines",
    "caimap",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
APPEND_SLASH = False
ROOT_URLCONF = "caimap.urls"
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]

AUTH_USER_MODEL = "annotation.Person"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
# Days end at its midnight, for quotas, charts and payout files.
TIME_ZONE = os.environ.get("CAIMAP_TIME_ZONE") or "Asia/Shanghai"

MEDIA_ROOT = HOME / "files"
if S3_BUCKET := os.environ.get("CAIMAP_S3_BUCKET"):
    _s3 = {"bucket_name": S3_BUCKET, "endpoint_url": os.environ.get("CAIMAP_S3_ENDPOINT") or None}
    STORAGES = {
        **global_settings.STORAGES,
        "default": {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": _s3},
    }
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/app/assets/"
DATA_UPLOAD_MAX_MEMORY_SIZE = 4 * 2**20

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "caimap.api.access.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["caimap.api.wire.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["caimap.api.wire.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "caimap.api.wire.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "caimap.api.wire.explain",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "CaiMAP",
    "VERSION": "1",
    "DESCRIPTION": "Send `Authorization: Token …`; `caimap adduser --token` prints one.",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": r"/api/(campaigns/\{\w+\}/)?",
    "POSTPROCESSING_HOOKS": [],
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"validatorUrl": None, "deepLinking": True, "filter": True},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # A refusal is an answer, not a fault.
    "loggers": {"django.request": {"level": "ERROR"}},
}
