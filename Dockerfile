FROM node:22-bookworm-slim AS node

FROM python:3.11-slim-bookworm AS build
COPY --from=node /usr/local /opt/node
ENV PATH="$PATH:/opt/node/bin"
COPY . /source
RUN python -m venv /opt/caimap \
    && /opt/caimap/bin/pip install --no-cache-dir --constraint /source/requirements.lock "/source[s3]"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/caimap /opt/caimap
RUN useradd --system caimap && install -d -o caimap -m 700 /data
USER caimap
ENV PATH="/opt/caimap/bin:$PATH" CAIMAP_HOME=/data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["caimap"]
CMD ["serve", "--host", "0.0.0.0"]
