import type { Refusal } from "@affray/protocol/client";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { type FightAccess, fightHref, navigate } from "../services/router.ts";
import { forgetSeats, pendingMoveOf, updateSeats } from "../services/saved-seats.ts";
import { server } from "../services/server.ts";
import { lazy } from "../ui/lazy.tsx";
import { LinkErrorPage } from "../ui/link-error-page.tsx";
import { Page } from "../ui/page.tsx";
import { useLoaded } from "../ui/requests.ts";
import { Loading, Notice } from "../ui/states.tsx";

const ShareLink = lazy(async () => (await import("../ui/share.tsx")).ShareLink);

type ClosedProps = FightAccess & { refusal: Refusal };

/** Takes the place of a fight that this link does not open. */
export function ClosedPage(props: ClosedProps) {
  const { refusal, credentials } = props;
  const movedTo = useMemo(() => refusal.reason === "moved" && pendingMoveOf(credentials.token), []);
  return movedTo ? <MovedFromHere {...props} token={movedTo} /> : <DeadLink {...props} />;
}

/** A link is forgotten only for a known reason. Without one, the server may just be running on the wrong database. */
function DeadLink({ fight, credentials, refusal }: ClosedProps) {
  useEffect(() => {
    if (refusal.reason === "deleted") forgetSeats(({ id }) => id === fight);
    else if (refusal.reason) forgetSeats(({ token }) => token === credentials.token);
  }, []);
  return <LinkErrorPage refusal={refusal} />;
}

/** This browser asked to move the seat to `token`, but that may have failed, and someone else have moved it since. */
function MovedFromHere({ token, ...closed }: ClosedProps & { token: string }) {
  const opened = useLoaded(() => server(token).group(closed.fight), []);
  if (opened?.ok) return <NewLink {...closed} token={token} />;
  if (opened?.refusal.code === "unauthorized") return <DeadLink {...closed} />;
  if (opened) return <LinkErrorPage refusal={opened.refusal} />;
  return (
    <Page title="Seat moved">
      <Loading />
    </Page>
  );
}

function NewLink({ fight, credentials, token }: FightAccess & { token: string }) {
  const href = fightHref(fight, { ...credentials, token });
  useLayoutEffect(() => {
    updateSeats(credentials.token, { token, movingTo: undefined });
    history.replaceState(null, "", href);
  }, []);

  return (
    <Page title="Seat moved">
      <Notice title="Your seat has a new link">
        <p>Open it on the other device. The old link no longer works.</p>
        <ShareLink label="Your new link" href={href} />
        <button type="button" onClick={() => navigate(href, { replace: true })}>
          Carry on here instead
        </button>
      </Notice>
    </Page>
  );
}
