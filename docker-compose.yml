# Two nodes behind a proxy, with Postgres and Redis. docs/operations.md says how to run it.
name: affray

x-node: &node
  build:
    context: .
    dockerfile: infra/deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 15s
  read_only: true
  # Where a large export waits to be restored.
  volumes: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    DATABASE_URL: postgres://affray:${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}@postgres/affray
    REDIS_URL: redis://redis
    AFFRAY_HOST_KEY: ${AFFRAY_HOST_KEY:-}
    AFFRAY_PUBLIC_URL: ${AFFRAY_PUBLIC_URL:-}
    # The nodes publish no port, so only the proxy can reach them.
    AFFRAY_TRUST_PROXY: uniquelocal
  networks: [front, back]
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  node-a: *node
  node-b: *node

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    ports:
      - "${AFFRAY_HTTP_PORT:-80}:80"
      - "${AFFRAY_HTTPS_PORT:-443}:443"
    environment:
      AFFRAY_SITE: ${AFFRAY_SITE:-:80}
      AFFRAY_PATH: ${AFFRAY_PATH:-}
      AFFRAY_NODES: node-a:4747 node-b:4747
    volumes:
      - ./infra/deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]
    depends_on: [node-a, node-b]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: affray
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - fights:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # Over TCP, which stays shut while the image is still making the database.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "affray"]
      interval: 2s
      retries: 30

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # It only carries messages, so there is nothing to save.
    command: ["redis-server", "--save", ""]
    networks: [back]

networks:
  front:
  back:
    internal: true

volumes:
  fights:
  certificates:
