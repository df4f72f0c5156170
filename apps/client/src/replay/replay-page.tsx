import "../fight/fight.css";
import "./replay.css";
import { useEffect, useState } from "preact/hooks";
import { heldSeats, keysFor } from "../app/held-seats.ts";
import type { Keys } from "../app/router.ts";
import { fightHref, hrefOf } from "../app/router.ts";
import { ExportButton } from "../export/export-button.tsx";
import { Field } from "../field/field.tsx";
import { entriesAt, viewAt } from "../fight/playback.ts";
import { narrationOf } from "../log/lines.ts";
import { Log, Sentence } from "../log/log.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { LinkTrouble, NO_TOKEN } from "../ui/link-trouble.tsx";
import { Masthead, Page, useTitle } from "../ui/page.tsx";
import { Share } from "../ui/share.tsx";
import { Loading } from "../ui/states.tsx";
import { HealthChart } from "./chart.tsx";
import type { Frame } from "./frames.ts";
import { useProjector } from "./projector.ts";
import { isLasting, useReel } from "./reel.ts";
import { Transport } from "./transport.tsx";

interface Opened {
  fight: string;
  keys: Keys;
  params: URLSearchParams;
}

/** Draws the log that this seat's token fetches, and so can show nothing that the seat may not know. */
export function ReplayPage({ fight, params }: { fight: string; params: URLSearchParams }) {
  const keys = keysFor(fight, params);
  if (!keys) return <LinkTrouble refusal={NO_TOKEN} />;
  return <Reading key={`${fight} ${keys.token}`} fight={fight} keys={keys} params={params} />;
}

function Reading(opened: Opened) {
  const { reel, refusal } = useReel(opened.fight, opened.keys.token);
  if (refusal && (!reel || isLasting(refusal))) return <LinkTrouble refusal={refusal} />;
  if (reel) return <Replay {...opened} frames={reel.frames} behind={refusal !== undefined} />;
  return (
    <Page title="Replay">
      <Loading>Reading the log…</Loading>
    </Page>
  );
}

const FRAMES_IN_THE_LOG = 200;
/** Browsers refuse a page that rewrites its address many times a second, as scrubbing would. */
const ADDRESS_DELAY_MS = 250;

function Replay({ fight, keys, params, frames, behind }: Opened & { frames: Frame[]; behind: boolean }) {
  const projector = useProjector(frames, params);
  const [sharing, setSharing] = useState(false);
  const { index, moment } = projector;
  const frame = frames[index];
  const at = frame?.entry.seq;
  useTitle(`Replay: ${frame?.view.title}`);
  useEffect(() => {
    const here = location.hash;
    const rewrite = () =>
      location.hash === here && history.replaceState(null, "", fightHref(fight, keys, "replay", { at }));
    const timer = setTimeout(rewrite, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [at]);
  if (!frame) return null;

  const live = frames.at(-1)?.view.phase !== "ended";
  const entries = frames.slice(Math.max(0, index - FRAMES_IN_THE_LOG), index + 1).map(({ entry }) => entry);
  const told = moment?.told ?? narrationOf(frame.entry);
  const line = told.at(-1);
  const view = moment ? viewAt(moment, frame.view) : frame.view;

  return (
    <div class="table">
      <Masthead>
        <h1 class="fight-title">{frame.view.title}</h1>
        <a class="button quiet small" href={fightHref(fight, keys)}>
          {live ? "Go live" : "The table"}
        </a>
      </Masthead>
      <main class="replay">
        <div class="stack">
          <Field
            view={view}
            beat={moment && line}
            aside={
              <button type="button" class="small" onClick={() => setSharing(true)}>
                Link to this moment
              </button>
            }
          >
            <div class="ticker" aria-live={projector.playing ? "off" : "polite"}>
              <p key={`${at} ${told.length}`}>{line && <Sentence event={line} />}</p>
            </div>
          </Field>
          <Transport frames={frames} projector={projector} />
          {behind && <p class="warning">The server does not answer, so the latest rounds may be missing.</p>}
        </div>
        <div class="stack">
          <HealthChart frames={frames} now={view} onPick={(picked) => projector.seek(frames.indexOf(picked))} />
          <ExportButton id={fight} title={view.title} token={keys.token} referee={view.state !== undefined} />
          <div class="log-card card">
            <Log entries={entriesAt(moment, entries)} />
          </div>
        </div>
      </main>
      {sharing && <MomentLink fight={fight} keys={keys} at={at} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** Never carries a referee's or a player's token, which would hand over the seat. */
function MomentLink({ fight, keys, at, onClose }: Omit<Opened, "params"> & { at?: number; onClose: () => void }) {
  const watching = heldSeats().some(({ token, role }) => token === keys.token && role === "spectator");
  const spectator = watching ? keys.token : keys.spectator;
  return (
    <Dialog title="Link to this moment" onClose={onClose}>
      <Share
        plain
        label="Link to this moment"
        href={hrefOf(`fights/${fight}/replay`, { token: spectator, spectator, at })}
      />
      <p class="muted">
        {spectator
          ? "Anyone with this link can watch the fight, and sees only what the players know."
          : "This link opens for those who have a seat at the fight, and shows each what that seat knows."}
      </p>
    </Dialog>
  );
}
