FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npx -y pnpm@12.30.1 install --frozen-lockfile \
  && npx -y pnpm@12.30.1 exec turbo run build --filter=@zq/server \
  && npx -y pnpm@12.30.1 --dir apps/server pack --out /server.tgz \
  && npm install --global --ignore-scripts --prefix /opt/zqagent /server.tgz

FROM node:24-bookworm-slim
# Tenants' commands see this image's /usr. Add here whatever they should be able to run.
RUN apt-get update \
  && apt-get install -y --no-install-recommends bubblewrap ca-certificates curl git python3 tini \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data
COPY --from=build /opt/zqagent /opt/zqagent
ENV PATH=/opt/zqagent/bin:$PATH
# Linux holds only an ordinary user to the sandbox's limit on processes.
USER node
WORKDIR /data
VOLUME /data
EXPOSE 8787
HEALTHCHECK CMD ["curl", "-fsS", "http://127.0.0.1:8787/readyz"]
ENTRYPOINT ["tini", "--", "zqagent-server", "--host", "0.0.0.0", "--data-dir", "/data"]
