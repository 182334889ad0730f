FROM rust:1.100-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --profile dist --path . --root /built

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 --home-dir /data recreo \
    && install -d -o recreo -m 0700 /data
COPY --from=build /built/bin/recreo /usr/local/bin/recreo
USER 10001
ENV RECREO_DATA=/data
VOLUME /data
# Not 8081, whose visitors count as being at this machine: publish that one only as 127.0.0.1:8081:8081.
EXPOSE 2222 8080 443
HEALTHCHECK --interval=30s --timeout=5s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["recreo"]
CMD ["serve", "--local-web", "0.0.0.0:8081"]
