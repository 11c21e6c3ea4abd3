PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
NPM := npm --prefix frontend
APP := caimap/static/app/index.html
CATALOGUE := caimap/locale/zh_Hans/LC_MESSAGES/django
# Checks must not touch the data folder of a real site.
SCRATCH := CAIMAP_HOME=.venv/scratch DATABASE_URL= CELERY_BROKER_URL=
SCHEMA := $(SCRATCH) $(BIN)/python -m caimap spectacular --format openapi-json --fail-on-warn

.PHONY: install demo test test-embedded test-services lint api-types messages

install: .venv/installed $(APP) $(CATALOGUE).mo

demo: install
	$(BIN)/caimap demo --home .demo --port $(PORT)

test: lint
	$(NPM) test
	$(MAKE) --no-print-directory --keep-going --jobs 2 test-embedded test-services

# On SQLite and the filesystem broker.
test-embedded: install
	$(BIN)/pytest -q --ignore-glob 'tests/browser/*/*'

# On PostgreSQL and Redis.
test-services: install
	tests/with-services $(BIN)/pytest -q -m "not standalone" --ignore tests/annotation/lyrics

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(SCRATCH) $(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(SCRATCH) $(BIN)/python -m caimap makemigrations --check --dry-run
	$(SCHEMA) | $(NPM) run --silent types -- --check
	$(NPM) run check

api-types: .venv/installed frontend/node_modules/.package-lock.json
	$(SCHEMA) | $(NPM) run --silent types

messages: .venv/installed
	$(BIN)/pybabel -q extract --no-location --sort-output -k LyricsError -o .venv/django.pot annotation qa pipelines caimap
	$(BIN)/pybabel -q update --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date -D django -i .venv/django.pot -d caimap/locale

.venv/installed: pyproject.toml requirements.lock
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.lock -e .
	touch $@

frontend/node_modules/.package-lock.json: frontend/package-lock.json
	$(NPM) ci --include=dev --no-audit --no-fund

$(APP): frontend/node_modules/.package-lock.json $(shell find frontend/src frontend/*.html frontend/*.ts)
	$(NPM) run build

$(CATALOGUE).mo: $(CATALOGUE).po | .venv/installed
	$(BIN)/pybabel -q compile -D django -d caimap/locale
