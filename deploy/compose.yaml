# Two servers and PostgreSQL, on the ports that nginx.conf expects. Put DURAK_PUBLIC_URL and POSTGRES_PASSWORD in
# deploy/.env, then run: docker compose -f deploy/compose.yaml up --build --detach
name: durak

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    DURAK_DATABASE: postgresql://durak@database/durak
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    DURAK_PUBLIC_URL: ${DURAK_PUBLIC_URL:?give the site's address}
    DURAK_TELEGRAM_TOKEN: ${DURAK_TELEGRAM_TOKEN:-}
    DURAK_TRUSTED_PROXIES: 172.30.0.1 # the host, where nginx runs
  volumes: ["compiled-bots:/data"]
  depends_on:
    database:
      condition: service_healthy
  restart: unless-stopped

services:
  first:
    <<: *server
    ports: ["127.0.0.1:8001:8000"]
  second:
    <<: *server
    ports: ["127.0.0.1:8002:8000"]
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: durak
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "durak"]
      interval: 2s
      retries: 30
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.0.0/24
          gateway: 172.30.0.1

volumes:
  compiled-bots:
  database:
