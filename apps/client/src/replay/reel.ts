import type { Refusal } from "@affray/protocol/client";
import { useEffect, useState } from "preact/hooks";
import { server } from "../app/server.ts";
import { EMPTY_REEL, extended, type Reel } from "./frames.ts";

const POLL_MS = 2_000;
const LASTING: Refusal["code"][] = ["unauthorized", "forbidden", "not_found"];

/**
 * Reads a whole log, and then keeps up with it until the fight ends. It asks by HTTP: a socket would count as
 * someone at the table, and would follow the party to its next fight.
 */
export function useReel(fight: string, token: string): { reel?: Reel; refusal?: Refusal } {
  const [reel, setReel] = useState<Reel>();
  const [refusal, setRefusal] = useState<Refusal>();

  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function readOn(sofar: Reel): Promise<void> {
      const page = await server(token).log(fight, { after: sofar.head });
      if (!wanted) return;
      setRefusal(page.ok ? undefined : page.refusal);
      if (!page.ok) {
        if (!isLasting(page.refusal)) timer = setTimeout(() => readOn(sofar), POLL_MS);
        return;
      }
      const { head, entries } = page.value;
      // The server has been restored from a backup.
      if (head < sofar.head) return readOn(EMPTY_REEL);
      const read = entries.length > 0 ? extended(sofar, entries) : sofar;
      if (read.head < head && read !== sofar) return readOn(read);
      setReel(read);
      if (read.view?.phase !== "ended") timer = setTimeout(() => readOn(read), POLL_MS);
    }

    readOn(EMPTY_REEL);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, []);

  return { reel, refusal };
}

export function isLasting({ code }: Refusal): boolean {
  return LASTING.includes(code);
}
