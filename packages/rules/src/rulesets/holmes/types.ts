import type { Static } from "@sinclair/typebox";
import type { D20, ValuesOf } from "../d20/index.ts";
import type { OptionsSchema } from "./schemas.ts";
import type { FAMILY_TABLES, TABLES } from "./tables.ts";

/** What `holmes` and its variant have in common. */
export interface Family extends D20 {
  tables: D20["tables"] & ValuesOf<typeof FAMILY_TABLES>;
}

export interface Holmes extends Family {
  draft: D20["draft"] & { exceptionalStrength?: number };
  sheet: D20["sheet"] & { exceptionalStrength?: number };
  options: Static<typeof OptionsSchema>;
  tables: ValuesOf<typeof TABLES>;
}
