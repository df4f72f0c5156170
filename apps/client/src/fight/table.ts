import type { ConnectionState, Seat, View } from "@affray/protocol/client";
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
