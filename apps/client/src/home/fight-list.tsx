import type { Result } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { downloadLog } from "../export/log-file.ts";
import { DONE } from "../services/results.ts";
import { fightHref } from "../services/router.ts";
import { forgetSeats, type SavedSeat, savedSeats } from "../services/saved-seats.ts";
import { server } from "../services/server.ts";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { RequestButton } from "../ui/request-controls.tsx";

const SHOWN_AT_FIRST = 6;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** One row a fight: a referee who has also watched it on this device comes back as the referee. */
function listedSeats(): SavedSeat[] {
  const seats = savedSeats();
  const refereed = new Set(seats.filter(({ role }) => role === "referee").map(({ id }) => id));
  return seats.filter(({ id, role }) => role !== "spectator" || !refereed.has(id));
}

/** The fights that this browser has a seat at. */
export function FightList({ rulesetTitle }: { rulesetTitle: (ruleset: string) => string }) {
  const [seats, setSeats] = useState(listedSeats);
  const [all, showAll] = useState(false);
  if (seats.length === 0) return null;

  function drop(isGone: (seat: SavedSeat) => boolean) {
    forgetSeats(isGone);
    setSeats(listedSeats());
  }

  return (
    <section class="stack" aria-labelledby="your-fights">
      <h2 id="your-fights">Your fights</h2>
      <ul class="fights card">
        {seats.slice(0, all ? undefined : SHOWN_AT_FIRST).map((seat) => (
          <li key={`${seat.id} ${seat.role}`} class="row">
            <div>
              <a href={fightHref(seat.id, seat)}>{seat.title}</a>
              <small>
                {rulesetTitle(seat.ruleset)} · as {seat.role} · {WHEN.format(seat.seenAt)}
              </small>
            </div>
            <a class="button small" href={fightHref(seat.id, seat, "replay")} aria-label={`Replay ${seat.title}`}>
              Replay
            </a>
            <RequestButton
              class="small"
              label={`The log of ${seat.title} as Markdown`}
              request={() => downloadLog(seat, { format: "markdown" })}
            >
              Markdown
            </RequestButton>
            {seat.role === "referee" ? (
              <ConfirmButton
                label="Delete"
                warning="The fight and its log are gone for everyone, for good."
                request={() => deleteFight(seat)}
                onDone={() => drop(({ id }) => id === seat.id)}
              />
            ) : (
              <ConfirmButton
                label="Forget"
                warning="This browser loses its seat. The fight goes on."
                onDone={() => drop(({ id, role }) => id === seat.id && role === seat.role)}
              />
            )}
          </li>
        ))}
      </ul>
      {!all && seats.length > SHOWN_AT_FIRST && (
        <button type="button" class="quiet" onClick={() => showAll(true)}>
          Show all {seats.length}
        </button>
      )}
    </section>
  );
}

/** A fight that is gone already, or that this token no longer opens, only has to leave the list. */
async function deleteFight({ id, token }: SavedSeat): Promise<Result<unknown>> {
  const result = await server(token).deleteFight(id);
  const gone = !result.ok && ["not_found", "unauthorized"].includes(result.refusal.code);
  return gone ? DONE : result;
}
