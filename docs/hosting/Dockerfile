# From the top of the repository: docker build -t dara -f docs/hosting/Dockerfile .
# To use the program in an unpacked Linux archive instead of compiling one, add
# --build-context program=THAT-FOLDER.

FROM docker.io/library/rust:1-alpine AS build
RUN apk add --no-cache musl-dev
WORKDIR /source
COPY . .
RUN CARGO_PROFILE_RELEASE_STRIP=true cargo build --release --locked

FROM scratch AS program
COPY --from=build /source/target/release/dara /dara

FROM scratch
COPY --from=program /dara /usr/local/bin/dara
# A new volume takes its owner from this folder.
COPY --chown=10001:10001 LICENSE /data/
# With this, dara refuses a /data that is no mounted volume. There is no VOLUME line, because the
# nameless volume that it makes would pass, and yet be lost with the container.
ENV DARA_IN_CONTAINER=1 PATH=/usr/local/bin
USER 10001:10001
WORKDIR /data
ENTRYPOINT ["/usr/local/bin/dara"]
