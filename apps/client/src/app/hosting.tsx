import type { Api, Encounter, Result } from "@affray/protocol/client";
import { signal } from "@preact/signals";
import { server } from "../app/server.ts";
import { recall, store } from "../app/storage.ts";
import { Labelled } from "../ui/controls.tsx";
import { useLoaded } from "../ui/requests.ts";
import { remember } from "./held-seats.ts";
import { refused } from "./results.ts";
import type { Keys } from "./router.ts";

const hostKey = signal(recall<string>("hostKey") ?? "");

/** Makes a request that a server may keep for whoever has its host key. */
export async function asHost<T>(request: (api: Api) => Promise<Result<T>>): Promise<Result<T>> {
  const key = hostKey.peek().trim();
  const result = await request(server(key || undefined));
  if (result.ok || result.refusal.code !== "unauthorized") return result;
  const message = key ? "That is not this server's host key." : "This server needs its host key. Type it in above.";
  return refused("unauthorized", message);
}

/** Creates a fight, and remembers its keys at once: the server cannot give them out again. */
export async function host(encounter: Encounter): Promise<Result<{ id: string; keys: Required<Keys> }>> {
  const created = await asHost((api) => api.createFight(encounter));
  if (!created.ok) return created;
  const { id, tokens } = created.value;
  const keys = { token: tokens.referee, invite: tokens.invite, spectator: tokens.spectator };
  remember({ ...keys, id, role: "referee", title: encounter.title ?? "A fight", ruleset: encounter.ruleset });
  return { ok: true, value: { id, keys } };
}

/** Drawn only on a server that has a host key. */
export function HostKey() {
  const info = useLoaded(() => server().server(), []);
  if (!info?.ok || !info.value.hostKeyNeeded) return null;
  return (
    <div class="card">
      <Labelled label="Host key" hint="This server opens fights only for those who have its key. Players need none.">
        <input
          type="password"
          autocomplete="current-password"
          value={hostKey.value}
          onInput={({ currentTarget }) => {
            hostKey.value = currentTarget.value;
            store("hostKey", currentTarget.value);
          }}
        />
      </Labelled>
    </div>
  );
}
