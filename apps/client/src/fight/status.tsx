import type { View } from "@affray/protocol/client";
import { useEffect, useMemo, useState } from "preact/hooks";
import { sidesOf } from "../field/words.ts";
import { narrationOf } from "../log/lines.ts";
import { Icon } from "../ui/icon.tsx";
import { combatantsOf, listed, useTable } from "./table.ts";

export function StaleRibbon() {
  const { status, error } = useTable();
  const stale = status !== "live";
  const since = useMemo(() => new Date().toLocaleTimeString([], { timeStyle: "short" }), [stale]);
  if (!stale) return null;
  return (
    <p class="stale-ribbon" role="alert">
      <b>Out of touch since {since}.</b> This may be old news. Reconnecting… {error?.message}
    </p>
  );
}

/** Explains why the page has gone back to a fight that is over. */
export function DeletedRibbon() {
  const { status, deleted } = useTable();
  if (status !== "live" || !deleted) return null;
  return (
    <p class="stale-ribbon" role="alert">
      <b>The referee has deleted the next fight.</b> This is the one before it. Stay here to follow to another.
    </p>
  );
}

/** Tells a screen reader what each round came to. The dice are left for the log. */
export function Announcer() {
  const told = useTable().session.news.value.flatMap(narrationOf);
  const words = told.flatMap((event) => {
    if (event.type === "rolled") return [];
    return event.type === "said" ? `${event.name} says: ${event.text}` : event.text;
  });
  return (
    <p class="sr-only" aria-live="polite">
      {words.slice(-MOST_ANNOUNCED).join(" ")}
    </p>
  );
}

const MOST_ANNOUNCED = 30;

/** The time until the step goes on by itself. */
export function Countdown() {
  const { view, session } = useTable();
  const { dueAt, pace } = view;
  const [, tick] = useState(0);
  useEffect(() => {
    if (dueAt === null) return;
    const timer = setInterval(() => tick(Date.now()), 250);
    return () => clearInterval(timer);
  }, [dueAt]);

  if (pace.paused) return <span class="chip">Paused</span>;
  if (dueAt === null) return null;
  return (
    <span class="chip countdown" role="timer" aria-label="Time left">
      <Icon name="hourglass" />
      {clockText(Math.max(0, Math.ceil(session.msUntil(dueAt) / 1000)))}
    </span>
  );
}

function clockText(seconds: number): string {
  if (seconds >= 7200) return `${Math.round(seconds / 3600)} hours`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** What the table is waiting for, in words that fit every seat. */
export function situationOf(view: View): string {
  if (view.phase === "lobby") return "The fight has not started yet.";
  if (view.phase === "ended") return "The fight is over.";
  if (!view.foesInSight) {
    const [home] = sidesOf(view.combatants);
    const standing = view.combatants.some(({ side, status }) => side === home && status === "fighting");
    return standing ? "No foes in sight." : "The fighting has stopped.";
  }
  const missing = combatantsOf(view, view.waiting.combatants).map(({ name }) => name);
  if (view.waiting.referee) missing.push("the referee");
  if (missing.length > 0) return `Waiting for ${listed(missing)}.`;
  return view.pace.paused ? "The referee has paused the fight." : "The fight plays on.";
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
