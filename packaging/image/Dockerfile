# From the repository's root: docker build -f packaging/image/Dockerfile -t pubsub-local .

FROM rust:1.95-slim-bookworm AS build
RUN apt-get update && apt-get install -y --no-install-recommends busybox ca-certificates netcat-openbsd
WORKDIR /src
COPY . .
RUN cargo build --release --locked && packaging/image/assemble target/release/pubsub /image

# tests/packaging/container.py reads this stage, and knows only these instructions.
FROM scratch
COPY --from=build /image/ /
ENV PATH=/bin HOME=/home/pubsub LANG=C.UTF-8
USER 65532:65532
WORKDIR /data
VOLUME ["/data"]
EXPOSE 8085 8432 8681 8682
HEALTHCHECK --interval=2s --timeout=3s CMD ["pubsub-health"]
ENTRYPOINT ["pubsub-entrypoint"]
