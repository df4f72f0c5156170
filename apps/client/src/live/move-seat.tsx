import { newCommandId, type Result } from "@affray/protocol/client";
import { pendingMoveOf, updateSeats } from "../services/saved-seats.ts";
import { useFight } from "../session/fight-context.ts";
import { ConfirmButton } from "../ui/confirm-button.tsx";

/** The fight's socket closes once the seat has moved, and the page that follows shows the new link. */
export function MoveOwnSeat() {
  const { session, fight, seat } = useFight();

  /** The new token is made and saved here first, so neither a lost answer nor leaving the page can lose it. */
  function move(): Promise<Result<unknown>> {
    const { token } = session.credentials.value;
    const movingTo = pendingMoveOf(token) ?? newCommandId() + newCommandId();
    session.save();
    updateSeats(token, { movingTo });
    return session.api.setSeatToken(fight, seat.id, movingTo);
  }

  return (
    <ConfirmButton
      label="Move my seat to another device"
      warning="You will get a new link, which works here too. The old link, and any bookmark of it, will stop working."
      done="moved"
      request={move}
    />
  );
}
