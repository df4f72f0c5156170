import type { Presence } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { MoveOwnSeat } from "../live/move-seat.tsx";
import { fightHref } from "../services/router.ts";
import { useFight } from "../session/fight-context.ts";
import { ConfirmButton } from "../ui/confirm-button.tsx";
import { RequestButton } from "../ui/request-controls.tsx";
import { ShareLink } from "../ui/share.tsx";
import { Empty } from "../ui/states.tsx";

export function Seats() {
  const { presence } = useFight();
  const players = presence?.seats.filter(({ role }) => role === "player") ?? [];
  return (
    <>
      {players.map((seat) => (
        <PlayerSeat key={seat.id} seat={seat} />
      ))}
      {players.length === 0 && <Empty>Nobody has joined yet. Send the invite link.</Empty>}
      <div class="row spread">
        <span class="muted">{presence?.spectators ?? 0} watching</span>
        <MoveOwnSeat />
      </div>
    </>
  );
}

function PlayerSeat({ seat }: { seat: Presence["seats"][number] }) {
  const { fight, view, session, send } = useFight();
  const [token, setToken] = useState<string>();
  const characters = view.combatants.filter((combatant) => combatant.seat?.id === seat.id);

  return (
    <section class="seat stack" aria-label={seat.name}>
      <p class="dot" data-online={seat.online}>
        <b>{seat.name}</b> is {seat.online ? "here" : "away"}
      </p>
      <div class="row">
        <ConfirmButton
          label="Move to another device"
          warning={`You will get a new link to give to ${seat.name}. Theirs will stop working at once.`}
          done="moved"
          request={() => session.api.moveSeat(fight, seat.id)}
          onDone={(granted) => setToken(granted.token)}
        />
        {characters.map(({ id, name }) => (
          <RequestButton key={id} class="small" request={() => send({ type: "release", combatant: id })}>
            Free {name}
          </RequestButton>
        ))}
        <ConfirmButton
          label="Revoke"
          warning={`${seat.name} will be shut out, and their characters freed.`}
          done="revoked"
          request={() => session.api.revokeSeat(fight, seat.id)}
        />
      </div>
      {token && (
        <>
          <p>Open this on the new device. The old link no longer works.</p>
          <ShareLink label={`New link for ${seat.name}`} href={fightHref(fight, { token })} />
        </>
      )}
    </section>
  );
}
