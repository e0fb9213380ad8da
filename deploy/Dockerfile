# From the repository's root: docker build -f deploy/Dockerfile -t pydurak .

FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/durak && /opt/durak/bin/pip install --constraint /source/constraints.txt '/source[postgres]'

FROM python:3.12-slim
COPY --from=build /opt/durak /opt/durak
RUN useradd --create-home durak && install -d -o durak /data
USER durak
ENV PATH=/opt/durak/bin:$PATH DURAK_HOST=0.0.0.0 DURAK_DATABASE=/data/durak.db
# Fills the cache, so that a new container need not compile the bots.
RUN python -c "from durak import bots; bots.warm_up()"
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["durak", "serve"]
