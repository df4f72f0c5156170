export { launchChromium } from "./chromium.ts";
export { disposeAll, temporaryFolder } from "./disposal.ts";
export { freePort } from "./ports.ts";
export { postgresTool } from "./programs.ts";
export { startProxy } from "./proxy.ts";
export { Relay } from "./relay.ts";
export { type Server, startServer } from "./server.ts";
export { startPostgres, startRedis } from "./services.ts";
export { freshDatabase, redisUrl } from "./shared.ts";
