import type { Combatant, ConnectionState, Seat, View } from "@affray/protocol/client";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "./session.ts";

/** A session that has been welcomed: all that a screen draws from. */
export interface Table extends ConnectionState {
  seat: Seat;
  view: View;
  session: Session;
  send: Session["send"];
}

export const TableContext = createContext<Table | undefined>(undefined);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("useTable is only for screens inside a fight's page.");
  return table;
}

export function combatantsOf(view: View, ids: readonly string[]): Combatant[] {
  return view.combatants.filter(({ id }) => ids.includes(id));
}

const LIST = new Intl.ListFormat("en-GB");
const MOST_NAMED = 4;

export function namesOf(combatants: readonly Combatant[]): string {
  return listed(combatants.map(({ name }) => name));
}

/** "Brenna, Dorn and 3 more". */
export function listed(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return LIST.format(names);
  return LIST.format([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]);
}
