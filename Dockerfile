# docs/installing.md says how to run this. `./test --long bare` replays its RUN, USER, ENV, ENTRYPOINT and CMD lines.
FROM debian:12 AS build
WORKDIR /src
COPY tools/setup.sh tools/packages.txt tools/
RUN bash -c 'source tools/setup.sh && need run deb'
COPY . .
RUN ./run --version && cd build/release && cpack

FROM debian:12 AS serve
COPY --from=build /src/build/release/hexumpire_*.deb /tmp/
RUN apt-get update -qq && apt-get install -y -qq --no-install-recommends /tmp/hexumpire_*.deb \
 && rm -rf /tmp/hexumpire_*.deb /var/lib/apt/lists/* \
 && useradd --uid 8460 --user-group --no-create-home --shell /usr/sbin/nologin hexumpire \
 && install -d -m 700 -o hexumpire -g hexumpire /var/lib/hexumpire
USER 8460:8460
# So the games are in /var/lib/hexumpire/games.db, as under systemd.
ENV XDG_DATA_HOME=/var/lib
VOLUME /var/lib/hexumpire
EXPOSE 8460
ENTRYPOINT ["hexumpire"]
# Without a public URL, links would name the container's own address, which no player can reach.
CMD ["serve", "--host", "0.0.0.0", "--public-url", "http://localhost:8460"]
