# A PostgreSQL server for those who would rather not use the portal's private one.
# docs/operation.md says how to point the portal at it.
services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: redfp
      POSTGRES_DB: redfp
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
      POSTGRES_INITDB_ARGS: -E UTF8 --locale=C --lc-ctype=C.UTF-8 --locale-provider=icu --icu-locale=es-ES
    ports:
      - 127.0.0.1:${POSTGRES_PORT:-5432}:5432
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -U, redfp]
      interval: 10s

volumes:
  postgres:
