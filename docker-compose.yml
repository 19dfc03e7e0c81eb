# Postgres, the app, its workers and the two services apart. docs/server.md says how to start it.
name: brain

x-brain: &brain
  build: .
  restart: unless-stopped
  # Reaps the programs that a killed reader leaves.
  init: true
  stop_grace_period: 1m
  environment:
    BRAIN_DATABASE_URL: host=postgres user=brain dbname=brain
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for Postgres}
    BRAIN_SERVICE_TOKEN: ${BRAIN_SERVICE_TOKEN:?Choose a token of 16 characters or more}
    BRAIN_BOM_URL: http://bom:8421
    BRAIN_KNOWLEDGE_URL: http://knowledge:8422
    # Only the proxy on this machine can reach the app's port.
    FORWARDED_ALLOW_IPS: "*"
    TZ: ${TZ:-UTC}
  volumes:
    - home:/var/lib/brain
    - cache:/var/cache/brain
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    command: [postgres, -c, max_connections=300, -c, log_error_verbosity=terse]
    shm_size: 256m
    environment:
      POSTGRES_USER: brain
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, brain]
      interval: 3s
      retries: 40

  app:
    <<: *brain
    ports:
      - 127.0.0.1:8420:8420

  worker:
    <<: *brain
    command: [worker]
    deploy:
      replicas: 2

  bom:
    <<: *brain
    command: [service, bom, --host, 0.0.0.0]

  knowledge:
    <<: *brain
    command: [service, knowledge, --host, 0.0.0.0]

volumes:
  home:
  cache:
  postgres:
