# From the top of the repository: docker build -t dara -f docs/hosting/Dockerfile .

FROM rust:1-bookworm AS build
WORKDIR /source
COPY Cargo.toml Cargo.lock README.md ./
COPY assets assets
COPY migrations migrations
COPY src src
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --uid 10001 dara && install -d -o dara -g dara -m 700 /data
COPY --from=build /source/target/release/dara /usr/local/bin/dara
USER dara
# The database is dara.db in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["dara"]
