# From the Fourhand folder, with the token in .env:
#   docker compose -f deploy/compose.yaml up -d --build
name: fourhand

services:
  bot:
    build: ..
    env_file: ../.env
    environment:
      # So that advice in the log gives Compose's commands.
      FOURHAND_STARTED_BY: compose
    volumes:
      - data:/data
    # Docker doubles its wait after each quick exit. In a slower crash loop Fourhand itself
    # waits, so that Discord's daily logins last.
    restart: unless-stopped
    stop_grace_period: 30s
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "5"

volumes:
  data:
