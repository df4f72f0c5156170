import type { Presence } from "@affray/protocol/client";
import { Icon } from "../ui/icon.tsx";
import { useTable } from "./table.ts";

export function WhoIsHere({ label, seats = [] }: { label: string; seats: Presence["seats"] | undefined }) {
  return (
    <ul class="row present" aria-label={label}>
      {seats.map(({ id, name, online }) => (
        <li key={id} class="chip pip" data-online={online}>
          {online ? name : `${name} (away)`}
        </li>
      ))}
    </ul>
  );
}

export function Watchers() {
  const count = useTable().presence?.spectators;
  if (!count) return null;
  return (
    <span class="chip">
      <Icon name="eye" />
      {count} watching
    </span>
  );
}
