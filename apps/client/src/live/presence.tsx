import type { Presence } from "@affray/protocol/client";
import { useFight } from "../session/fight-context.ts";
import { Icon } from "../ui/icon.tsx";

export function SeatList({ label, seats = [] }: { label: string; seats: Presence["seats"] | undefined }) {
  return (
    <ul class="row seat-list" aria-label={label}>
      {seats.map(({ id, name, online }) => (
        <li key={id} class="chip dot" data-online={online}>
          {online ? name : `${name} (away)`}
        </li>
      ))}
    </ul>
  );
}

export function SpectatorCount() {
  const count = useFight().presence?.spectators;
  if (!count) return null;
  return (
    <span class="chip">
      <Icon name="eye" />
      {count} watching
    </span>
  );
}
