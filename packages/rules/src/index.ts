export { describeRuleset, listRulesets } from "./catalogue.ts";
export type { ServerCommand } from "./fight/decide.ts";
export type { Circumstances } from "./fight/decision.ts";
export { inspectForeign } from "./foreign/inspect.ts";
export { tryOut } from "./foreign/try-out.ts";
export { importEncounter } from "./import/import.ts";
export * from "./play.ts";
export { DEFAULT_ROUND_LIMIT, simulate } from "./simulator/simulate.ts";
export type { Views } from "./views/view.ts";
