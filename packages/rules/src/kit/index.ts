// All that a ruleset needs from the core.
export * from "./dice.ts";
export * from "./fighter.ts";
export type { Roll, RollRequest, Wound } from "./happening.ts";
export * from "./nearest.ts";
export { idIn, idsIn, numberIn, pointIn } from "./orders.ts";
export * from "./phrase.ts";
export type { Resolution } from "./resolution.ts";
export type * from "./ruleset.ts";
export type { Rules, Scene } from "./scene.ts";
export * from "./stat-block.ts";
