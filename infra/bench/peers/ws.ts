import { relayOverWs } from "./rooms.ts";
import { entryAt } from "./setting.ts";

relayOverWs((_, count, deliver) => deliver(JSON.stringify(entryAt(count))));
