import { fightHref } from "../app/router.ts";
import { MoveOwnSeat } from "../fight/move-seat.tsx";
import { AskingPolicy } from "../fight/policy.tsx";
import { WhoIsHere } from "../fight/presence.tsx";
import { useTable } from "../fight/table.ts";
import { Dialog } from "../ui/dialog.tsx";

export function SeatMenu({ onClose }: { onClose: () => void }) {
  const { fight, session, presence } = useTable();
  return (
    <Dialog title="Your seat" onClose={onClose}>
      <AskingPolicy />
      <h3>At the table</h3>
      <WhoIsHere label="At the table" seats={presence?.seats} />
      <div class="row">
        <a class="button small" href={fightHref(fight, session.keys.value, "replay")}>
          Replay
        </a>
        <MoveOwnSeat />
      </div>
    </Dialog>
  );
}
