import { Battlefield, type BattlefieldProps } from "../battlefield/battlefield.tsx";
import { statusTextOf } from "../battlefield/status-text.ts";
import { Sentence } from "../log/log.tsx";
import { useFight } from "../session/fight-context.ts";
import { viewAt } from "../session/playback.ts";
import { Countdown } from "./countdown.tsx";
import { SpectatorCount } from "./presence.tsx";

/** Animates each round. While an order's form is open, taps go to that form. */
export function LiveBattlefield({ selected, onPick }: Pick<BattlefieldProps, "selected" | "onPick">) {
  const { view, session } = useFight();
  const targeting = session.targeting.value;
  const position = targeting ? undefined : session.playback.position.value;
  return (
    <Battlefield
      view={position ? viewAt(position, view) : view}
      highlight={position?.played.at(-1)}
      selected={selected}
      onPick={targeting?.onPick ?? (targeting?.pointRequest ? undefined : onPick)}
      pointRequest={targeting?.pointRequest}
      aside={
        <span class="row">
          <Countdown />
          <SpectatorCount />
        </span>
      }
    >
      <Ticker />
    </Battlefield>
  );
}

/** The die that is being rolled, or else who is being waited for. */
export function Ticker() {
  const { view, session } = useFight();
  const played = session.playback.position.value?.played;
  const event = played?.at(-1);
  if (!event) return <p class="ticker">{statusTextOf(view)}</p>;
  return (
    <div class="ticker playing">
      <p key={played?.length}>
        <Sentence event={event} />
      </p>
      <button type="button" class="small" onClick={() => session.playback.skip()}>
        Skip
      </button>
    </div>
  );
}
