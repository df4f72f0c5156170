import { useState } from "preact/hooks";
import { downloadLog } from "../export/log-file.ts";
import { deleteFight } from "../services/delete-fight.ts";
import { DONE } from "../services/results.ts";
import { fightHref } from "../services/router.ts";
import { forgetSeats, type SavedSeat, savedSeats } from "../services/saved-seats.ts";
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

  return (
    <section class="stack" aria-labelledby="your-fights">
      <h2 id="your-fights">Your fights</h2>
      <ul class="fights card">
        {seats.slice(0, all ? undefined : SHOWN_AT_FIRST).map((seat) => (
          <li key={`${seat.id} ${seat.token}`} class="row">
            <div>
              <a href={fightHref(seat.id, seat)}>{seat.title}</a>
              <small>
                {rulesetTitle(seat.ruleset)} · as {seat.player?.name ?? seat.role} · {WHEN.format(seat.seenAt)}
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
            <RemoveButtons seat={seat} onDone={() => setSeats(listedSeats())} />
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

/** A referee can only delete, until the server has said that the link is no good for that. */
function RemoveButtons({ seat, onDone }: { seat: SavedSeat; onDone: () => void }) {
  const [mayForget, setMayForget] = useState(seat.role !== "referee");

  async function tryToDelete() {
    const result = await deleteFight(seat);
    if (!result.ok && ["not_found", "unauthorized"].includes(result.refusal.code)) setMayForget(true);
    return result;
  }

  async function forget() {
    forgetSeats(({ id, token }) => id === seat.id && token === seat.token);
    return DONE;
  }

  return (
    <>
      {seat.role === "referee" && (
        <ConfirmButton
          label="Delete"
          warning="This will delete the fight and its log for everyone, for good."
          done="deleted"
          request={tryToDelete}
          onDone={onDone}
        />
      )}
      {mayForget && (
        <ConfirmButton
          label="Forget"
          warning="This browser will lose its link. Nothing will be deleted."
          done="forgotten"
          request={forget}
          onDone={onDone}
        />
      )}
    </>
  );
}
