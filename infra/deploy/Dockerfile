# From the repository's root: docker build -f infra/deploy/Dockerfile .
FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build
# Leaves only what the server loads, at the lockfile's versions.
RUN rm -rf node_modules && npm exec --yes --package pnpm@10.34.9 -- pnpm install --frozen-lockfile --prod --filter affray --ignore-scripts

FROM node:20-bookworm-slim
WORKDIR /app
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/bin bin
COPY --from=build /source/dist dist
COPY --from=build /source/examples examples
RUN install -d -o node -g node /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=4747 AFFRAY_DATA=/data
USER node
EXPOSE 4747
HEALTHCHECK --interval=5s --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "bin/affray.js"]
CMD ["serve"]
