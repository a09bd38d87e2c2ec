FROM python:3.11-slim AS build
RUN python -m venv /opt/fourhand
COPY . /src
RUN /opt/fourhand/bin/pip install --no-cache-dir "/src[postgres]"

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /data --no-create-home fourhand \
    && install -d -o fourhand -g fourhand -m 700 /data
COPY --from=build /opt/fourhand /opt/fourhand
# The compiled computer player is cached in the volume, so only the first start compiles it.
ENV PATH=/opt/fourhand/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    NUMBA_CACHE_DIR=/data/.cache \
    FOURHAND_STARTED_BY=image \
    FOURHAND_METRICS_PORT=9464
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=2m CMD \
    python -c "import os, re, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%s/health' % re.search('[0-9]+', os.environ['FOURHAND_METRICS_PORT'])[0])"
ENTRYPOINT ["fourhand"]
CMD ["run"]
