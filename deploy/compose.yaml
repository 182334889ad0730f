# Needs Compose 2.23.1 or later. Docker publishes ports around ufw, whose rules do not apply to them.
# Once: copy env.example to .env, beside this file, and edit it.
#   docker compose -f deploy/compose.yaml up -d --build
#   docker compose -f deploy/compose.yaml logs    # the join command, and the first admin's link
name: recreo

services:
  recreo:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    ports:
      - "2222:2222"
      - "8080:8080"
      # The desk, for this machine's own browser. It takes passwords over plain HTTP, so keep the 127.0.0.1.
      - "127.0.0.1:8081:8081"
    volumes: ["data:/data"]
    configs: [settings]
    environment:
      RECREO_CONFIG: /settings
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536

configs:
  # A container knows neither the host's address nor its time zone.
  settings:
    content: |
      public_address = "${RECREO_ADDRESS:?copy deploy/env.example to deploy/.env, and set it there}"
      time_zone = "${TZ:-UTC}"

volumes:
  data:
