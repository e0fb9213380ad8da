# From the repository's root: docker build -f deploy/Dockerfile -t pydurak .
# Then: docker run --detach --publish 127.0.0.1:8001:8000 --volume durak:/data pydurak

FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/durak \
    && /opt/durak/bin/pip install --constraint /source/constraints.txt '/source[postgres,telegram]'

FROM python:3.12-slim
COPY --from=build /opt/durak /opt/durak
RUN useradd --create-home durak && install -d -o durak -m 700 /data
USER durak
ENV PATH=/opt/durak/bin:$PATH DURAK_HOST=0.0.0.0 DURAK_DATABASE=/data/durak.db
# The bots are compiled for one processor. So the first start does it, not the build, and the volume keeps the result.
ENV XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["durak", "serve"]
