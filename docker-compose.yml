# A team's site on one machine. docs/operations.md says how to start it.
name: caimap

x-caimap: &caimap
  build: .
  restart: unless-stopped
  init: true
  environment:
    DATABASE_URL: postgres://caimap:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/caimap
    CELERY_BROKER_URL: redis://redis/0
    CAIMAP_URL: ${CAIMAP_URL:-}
    CAIMAP_TIME_ZONE: ${CAIMAP_TIME_ZONE:-}
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  web:
    <<: *caimap
    command: [web, --host, 0.0.0.0]
    ports:
      - ${CAIMAP_LISTEN:-127.0.0.1:8000}:8000
  worker:
    <<: *caimap
    command: [worker]
  scheduler:
    <<: *caimap
    command: [scheduler]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: caimap
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, caimap]
      interval: 2s
      retries: 30
  # Nothing is kept here: the scheduler sends a lost message again.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes:
  data:
  postgres:
