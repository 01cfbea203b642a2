# `docker compose up --detach --build` starts the bot, and upgrades it. See docs/hosting.md.
name: pubnight

services:
  bot:
    build: .
    # Compose fills these in from the environment or .env.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?copy .env.example to .env, and put the token in it}
      PUBNIGHT_BACKUPS: ${PUBNIGHT_BACKUPS:-} # off, or a folder that `volumes` mounts
      PUBNIGHT_GUILD: ${PUBNIGHT_GUILD:-}
      PUBNIGHT_PRIVACY_URL: ${PUBNIGHT_PRIVACY_URL:-}
    volumes:
      - data:/data
    restart: unless-stopped # deploy/start.sh keeps the restarts two minutes apart
    init: true
    stop_grace_period: 15s
    mem_limit: 512m
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # which rotates, unlike the default

volumes:
  data:
