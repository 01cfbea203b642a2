FROM python:3.13-slim-trixie AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/pubnight \
    && /opt/pubnight/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim-trixie
RUN useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin pubnight \
    && install --directory --owner pubnight --group pubnight --mode 700 /data
COPY --from=build /opt/pubnight /opt/pubnight
# Without a mode, it would keep the checkout's, which may shut out the bot's user.
COPY --chmod=644 deploy/start.sh /opt/pubnight/start.sh
ENV PATH=/opt/pubnight/bin:$PATH \
    PUBNIGHT_DATABASE=/data/pubnight.sqlite3 \
    MALLOC_ARENA_MAX=1 \
    MALLOC_MMAP_THRESHOLD_=524288 \
    XDG_CACHE_HOME=/data/cache
USER 10001
WORKDIR /data
VOLUME /data
# The start period covers the wait in start.sh, and an upgrade of a large database.
HEALTHCHECK --interval=1m --timeout=20s --start-period=3m CMD ["pubnight", "status"]
CMD ["sh", "/opt/pubnight/start.sh"]
