import type { Static } from "@sinclair/typebox";
import type { D20, ValuesOf } from "../d20/index.ts";
import type { CompletedSheet, OptionsSchema, SheetSchema } from "./schemas.ts";
import type { FAMILY_TABLES, TABLES } from "./tables.ts";

/** What `holmes` and its variant have in common. */
export interface Family extends D20 {
  sheet: D20["sheet"] & { dexterity: number };
  tables: D20["tables"] & ValuesOf<typeof FAMILY_TABLES>;
}

export interface Holmes extends Family {
  draft: Static<typeof SheetSchema>;
  sheet: Static<typeof CompletedSheet>;
  options: Static<typeof OptionsSchema>;
  tables: ValuesOf<typeof TABLES>;
}
