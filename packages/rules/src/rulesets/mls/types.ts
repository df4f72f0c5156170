import type { Order } from "@affray/protocol";
import type * as kit from "../../kit/index.ts";
import type { Options } from "./options.ts";
import type { Draft, Sheet } from "./sheet.ts";
import type { SceneState, State } from "./state.ts";
import type { Tables } from "./tables.ts";

export interface Mls {
  draft: Draft;
  sheet: Sheet;
  state: State;
  sceneState: SceneState;
  options: Options;
  tables: Tables;
}

export type Fighter = kit.Fighter<Mls>;
export type Rules = kit.Rules<Mls>;
export type Scene = kit.Scene<Mls>;
export type Resolution = kit.Resolution<Mls>;
export type OrderOf = (fighter: Fighter) => Order;
