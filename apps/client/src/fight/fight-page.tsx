import "./fight.css";
import type { Seat, View } from "@affray/protocol/client";
import { useEffect, useMemo } from "preact/hooks";
import { forget, keysFor, remember } from "../app/held-seats.ts";
import type { Keys } from "../app/router.ts";
import { fightHref } from "../app/router.ts";
import { PlayerScreen } from "../player/player-screen.tsx";
import { Overlay } from "../spectator/overlay.tsx";
import { Television } from "../spectator/television.tsx";
import { lazy } from "../ui/lazy.tsx";
import { LinkTrouble, NO_TOKEN } from "../ui/link-trouble.tsx";
import { Page } from "../ui/page.tsx";
import { Loading } from "../ui/states.tsx";
import { Announcer } from "./announcer.tsx";
import { MovedPage } from "./move-seat.tsx";
import { DeletedRibbon, StaleRibbon } from "./ribbons.tsx";
import { Session } from "./session.ts";
import { TableContext } from "./table.ts";

const RefereeScreen = lazy(async () => (await import("../referee/referee-screen.tsx")).RefereeScreen);

export function FightPage({ fight, params }: { fight: string; params: URLSearchParams }) {
  const keys = useMemo(() => keysFor(fight, params), [fight, params]);
  if (!keys) return <LinkTrouble refusal={NO_TOKEN} />;
  return <Seated key={`${fight} ${keys.token}`} fight={fight} keys={keys} layout={params.get("layout") ?? undefined} />;
}

function Seated({ fight, keys, layout }: { fight: string; keys: Keys; layout: string | undefined }) {
  const session = useMemo(() => new Session(fight, keys), []);
  useEffect(() => () => session.close(), []);
  useBookmark(session, layout);

  const state = session.state.value;
  const { status, error, seat, view } = state;
  if (session.movedTo.value) return <MovedPage session={session} token={session.movedTo.value} />;
  if (status === "closed" && error) return <LinkTrouble refusal={error} />;
  if (!seat || !view) {
    return (
      <Page title="Joining">
        <Loading>{status === "offline" ? "The server does not answer. Still trying…" : "Taking your seat…"}</Loading>
      </Page>
    );
  }

  const Screen = screenFor(seat, layout);
  return (
    <TableContext.Provider value={{ ...state, seat, view, session, send: session.send }}>
      <div class="table" data-stale={status !== "live"} data-settling={session.settling.value}>
        <StaleRibbon />
        <DeletedRibbon />
        <Screen />
        <Announcer />
      </div>
    </TableContext.Provider>
  );
}

/** The referee's seat never gets a layout that is meant for showing to others. */
function screenFor({ role }: Seat, layout: string | undefined) {
  if (role === "referee") return RefereeScreen;
  if (layout === "overlay") return Overlay;
  return role === "player" && layout !== "television" ? PlayerScreen : Television;
}

/** Keeps the address and the browser's memory pointing at the present fight, with the present links. */
function useBookmark(session: Session, layout: string | undefined): void {
  const { fight, seat, view, error, status } = session.state.value;
  const keys = session.keys.value;

  useEffect(() => {
    if (!seat || !view) return;
    rememberSeat(fight, keys, seat, view);
    history.replaceState(null, "", fightHref(fight, keys, undefined, { layout }));
  }, [fight, keys, seat?.id, view?.title]);

  useEffect(() => {
    if (status !== "closed") return;
    if (error?.code === "not_found") forget(({ id }) => id === fight);
    if (error?.code === "unauthorized") forget(({ id, token }) => id === fight && token === keys.token);
  }, [status]);
}

function rememberSeat(id: string, keys: Keys, { role }: Seat, { title, ruleset }: View): void {
  remember({ ...keys, id, role, title, ruleset });
}
