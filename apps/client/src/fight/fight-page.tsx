import "./fight.css";
import type { Seat } from "@affray/protocol/client";
import { useEffect, useMemo } from "preact/hooks";
import { MovedPage } from "../live/move-seat.tsx";
import { PlayerScreen } from "../player/player-screen.tsx";
import { type FightAccess, fightHref } from "../services/router.ts";
import { credentialsFor, forgetSeats, saveSeat } from "../services/saved-seats.ts";
import { FightContext } from "../session/fight-context.ts";
import { Session } from "../session/session.ts";
import { Overlay } from "../spectator/overlay.tsx";
import { Television } from "../spectator/television.tsx";
import { lazy } from "../ui/lazy.tsx";
import { LinkErrorPage, NO_TOKEN } from "../ui/link-error-page.tsx";
import { Page } from "../ui/page.tsx";
import { Loading } from "../ui/states.tsx";
import { Announcer } from "./announcer.tsx";
import { DeletedBanner, StaleBanner } from "./banners.tsx";

const RefereeScreen = lazy(async () => (await import("../referee/referee-screen.tsx")).RefereeScreen);

export function FightPage({ fight, params }: { fight: string; params: URLSearchParams }) {
  const credentials = useMemo(() => credentialsFor(fight, params), [fight, params]);
  if (!credentials) return <LinkErrorPage refusal={NO_TOKEN} />;
  const layout = params.get("layout") ?? undefined;
  const key = `${fight} ${credentials.token}`;
  return <ConnectedFight key={key} fight={fight} credentials={credentials} layout={layout} />;
}

function ConnectedFight({ fight, credentials, layout }: FightAccess & { layout: string | undefined }) {
  const session = useMemo(() => new Session(fight, credentials), []);
  useEffect(() => () => session.close(), []);
  useSavedSeat(session, layout);

  const state = session.state.value;
  const { status, error, seat, view } = state;
  if (session.movedTo.value) return <MovedPage session={session} token={session.movedTo.value} />;
  if (status === "closed" && error) return <LinkErrorPage refusal={error} />;
  if (!seat || !view) {
    return (
      <Page title="Joining">
        <Loading>{status === "offline" ? "The server does not answer. Still trying…" : "Taking your seat…"}</Loading>
      </Page>
    );
  }

  const Screen = screenFor(seat, layout);
  return (
    <FightContext.Provider value={{ ...state, seat, view, session, send: session.send }}>
      <div class="fight" data-stale={status !== "live"} data-ignoring-taps={session.ignoringTaps.value}>
        <StaleBanner />
        <DeletedBanner />
        <Screen />
        <Announcer />
      </div>
    </FightContext.Provider>
  );
}

/** The referee's seat never gets a layout that is meant for showing to others. */
function screenFor({ role }: Seat, layout: string | undefined) {
  if (role === "referee") return RefereeScreen;
  if (layout === "overlay") return Overlay;
  return role === "player" && layout !== "television" ? PlayerScreen : Television;
}

/** Keeps the address and the saved seat up to date with the current fight and tokens. */
function useSavedSeat(session: Session, layout: string | undefined): void {
  const { fight, seat, view, error, status } = session.state.value;
  const credentials = session.credentials.value;

  useEffect(() => {
    if (!seat || !view) return;
    saveSeat({ ...credentials, id: fight, role: seat.role, title: view.title, ruleset: view.ruleset });
    history.replaceState(null, "", fightHref(fight, credentials, undefined, { layout }));
  }, [fight, credentials, seat?.id, view?.title]);

  useEffect(() => {
    if (status !== "closed") return;
    if (error?.code === "not_found") forgetSeats(({ id }) => id === fight);
    if (error?.code === "unauthorized") forgetSeats(({ id, token }) => id === fight && token === credentials.token);
  }, [status]);
}
