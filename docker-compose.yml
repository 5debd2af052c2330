# The portal and its database. docs/operation.md says what goes in .env.
services:
  portal:
    build: .
    init: true
    restart: unless-stopped
    # It gives requests under way 10 s, and then its jobs 5.
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://redfp:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}@postgres/redfp
      SECRET_KEY: ${SECRET_KEY:?Set SECRET_KEY}
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
      # Only the host reaches the port below, so one proxy is trusted. Change both if you open it wider.
      TRUST_PROXY: ${TRUST_PROXY:-1}
      PUBLISHED_ON_LOOPBACK: 'true'
      WORKERS: ${WORKERS:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      OIDC_ISSUER: ${OIDC_ISSUER:-}
      OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
      BREACHED_PASSWORDS_URL: ${BREACHED_PASSWORDS_URL:-}
      S3_URL: ${S3_URL:-}
      CLAMD_URL: ${CLAMD_URL:-}
      BACKUP_DIR: ${BACKUP_DIR:-}
      BACKUP_PASSPHRASE: ${BACKUP_PASSPHRASE:-}
      WEBHOOK_ALLOWED_HOSTS: ${WEBHOOK_ALLOWED_HOSTS:-}
      OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
      DEEPSEEK_BASE_URL: ${DEEPSEEK_BASE_URL:-}
      GEMINI_BASE_URL: ${GEMINI_BASE_URL:-}
      MAX_ATTACHMENT_MB: ${MAX_ATTACHMENT_MB:-}
      MAX_ATTACHMENTS: ${MAX_ATTACHMENTS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    ports:
      - 127.0.0.1:${PORT:-3000}:3000
    volumes:
      - data:/data
      - backups:/backups
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - fetch('http://127.0.0.1:3000/api/health').then((reply) => process.exit(reply.ok?0:1))
      interval: 10s
      start_period: 60s

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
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
      # Over TCP: while it initialises, a temporary server answers on the socket.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, redfp]
      interval: 10s

  # The portal does not depend on it: uploads wait in a queue while it is away.
  clamav:
    image: clamav/clamav:stable
    profiles: [antivirus]
    restart: unless-stopped
    environment:
      CLAMD_CONF_StreamMaxLength: ${MAX_ATTACHMENT_MB:-100}M
      CLAMD_CONF_MaxFileSize: ${MAX_ATTACHMENT_MB:-100}M
      CLAMD_CONF_AlertExceedsMax: 'yes'
    volumes:
      - clamav:/var/lib/clamav

volumes:
  backups:
  clamav:
  data:
  postgres:
