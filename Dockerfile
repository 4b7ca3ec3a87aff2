# Any Debian-like image with Python 3.11 or later and its venv module will do.
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
RUN python3 -m venv /opt/triage
WORKDIR /source
COPY requirements.lock .
RUN /opt/triage/bin/pip install --no-cache-dir --no-deps --only-binary :all: -r requirements.lock
COPY . .
RUN /opt/triage/bin/pip install --no-cache-dir --no-deps .

FROM ${BASE}
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data triage \
    && install -d -o triage -g triage /data
COPY --from=build /opt/triage /opt/triage
ENV PATH=/opt/triage/bin:$PATH
USER 10001:10001
# The default database is triage.db in the working directory.
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s \
    CMD ["python3", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000, timeout=8); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["triage"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
