# HTTPS for the name in RECREO_ADDRESS, which must point to this machine. Use it with the first file:
#   docker compose -f deploy/compose.yaml -f deploy/compose.https.yaml up -d --build
services:
  recreo:
    ports: ["443:443"]
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 443

configs:
  settings:
    content: |
      domain = "${RECREO_ADDRESS:?copy deploy/env.example to deploy/.env, and set it there}"
      time_zone = "${TZ:-UTC}"
