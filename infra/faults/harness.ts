import type { Cluster } from "./cluster.ts";
import type { History } from "./history.ts";
import type { Table } from "./table.ts";

export interface Harness extends Cluster {
  tables: Table[];
  history: History;
}
