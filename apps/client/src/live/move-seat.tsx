import { fightHref } from "../services/router.ts";
import { useFight } from "../session/fight-context.ts";
import type { Session } from "../session/session.ts";
import { lazy } from "../ui/lazy.tsx";
import { Page } from "../ui/page.tsx";
import { RequestButton } from "../ui/request-controls.tsx";
import { Notice } from "../ui/states.tsx";

const ShareLink = lazy(async () => (await import("../ui/share.tsx")).ShareLink);

export function MoveOwnSeat() {
  const { session, fight, seat } = useFight();
  return (
    <RequestButton
      class="small"
      request={() => session.api.moveSeat(fight, seat.id)}
      onDone={({ token }) => (session.movedTo.value = token)}
    >
      Move my seat to another device
    </RequestButton>
  );
}

/** Takes the place of the fight, whose socket has just closed. */
export function MovedPage({ session, token }: { session: Session; token: string }) {
  const href = fightHref(session.state.value.fight, { ...session.credentials.value, token });
  return (
    <Page title="Seat moved">
      <Notice title="Your seat has a new link">
        <p>Open it on the other device. The old link no longer works.</p>
        <ShareLink label="Your new link" href={href} />
        <a href={href}>Carry on here instead</a>
      </Notice>
    </Page>
  );
}
