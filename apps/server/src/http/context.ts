import type { FightRegistry } from "../fights/registry.ts";
import type { Settings } from "../settings.ts";
import type { Access } from "./access.ts";

/** What routes are given. */
export interface Context {
  settings: Settings;
  registry: FightRegistry;
  access: Access;
}
