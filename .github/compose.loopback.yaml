# For the workflow: the bot as compose.yaml has it, with the tests' loopback server for Discord.
services:
  discord:
    build: .
    user: root # to read the checkout
    working_dir: /source
    volumes:
      - .:/source:ro
    command: [python, -m, tests.support.loopback, "8080"]
    healthcheck:
      test: [CMD, python, -c, "import socket; socket.create_connection(('127.0.0.1', 8080))"]
      interval: 2s
      start_period: 30s

  bot:
    network_mode: service:discord
    depends_on:
      discord:
        condition: service_healthy
    environment:
      PUBNIGHT_API_URL: http://127.0.0.1:8080/api/v10
      PUBNIGHT_GATEWAY_URL: ws://127.0.0.1:8080/gateway
