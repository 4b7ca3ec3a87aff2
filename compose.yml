# The service with PostgreSQL. It reads the .env and private-key.pem that `triage app create` wrote here.
services:
  triage:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      TRIAGE_DATABASE_URL: postgresql://triage@database/triage
      PGPASSWORD: ${POSTGRES_PASSWORD:?add POSTGRES_PASSWORD to .env}
      TRIAGE_PRIVATE_KEY_FILE: /run/secrets/private-key
    secrets: [private-key]
    # Put a proxy that ends TLS in front of this port.
    ports: ["127.0.0.1:8000:8000"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    depends_on:
      database: {condition: service_healthy}

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: triage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?add POSTGRES_PASSWORD to .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, triage]
      interval: 5s
      retries: 12

secrets:
  private-key:
    file: private-key.pem

volumes:
  database:
