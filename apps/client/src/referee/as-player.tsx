import { Field } from "../field/field.tsx";
import { situationOf } from "../field/situation.ts";
import { ENTRIES_A_PAGE, readRange } from "../fight/recent-log.ts";
import { useTable } from "../fight/table.ts";
import { Log } from "../log/log.tsx";
import { useLoaded } from "../ui/requests.ts";
import { Loading, RefusalNote } from "../ui/states.tsx";

/** The public's own view and log, fetched from the server, so that this is what players have and not an imitation. */
export function AsPlayer() {
  const { session, fight, head, status } = useTable();
  const after = Math.max(0, head - ENTRIES_A_PAGE);
  const now = useLoaded(() => session.api.fight(fight, { as: "public" }), [head, status]);
  const log = useLoaded(
    () => readRange((query) => session.api.log(fight, { ...query, as: "public" }), { after, limit: head - after }),
    [head, status],
  );

  return (
    <main class="referee as-player">
      <p class="toolbar warning">This is all that players and watchers can see.</p>
      <div class="centre stack">
        {!now && <Loading />}
        {now?.ok === false && <RefusalNote refusal={now.refusal} />}
        {now?.ok && (
          <Field view={now.value.view}>
            <p class="ticker">{situationOf(now.value.view)}</p>
          </Field>
        )}
      </div>
      <div class="margin stack">
        <div class="log-card card">
          {log?.ok === false && <RefusalNote refusal={log.refusal} />}
          {log?.ok && <Log entries={log.value} />}
        </div>
      </div>
    </main>
  );
}
