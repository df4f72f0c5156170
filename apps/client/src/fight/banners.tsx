import { useMemo } from "preact/hooks";
import { useFight } from "../session/fight-context.ts";

export function StaleBanner() {
  const { status, error } = useFight();
  const stale = status !== "live";
  const since = useMemo(() => new Date().toLocaleTimeString([], { timeStyle: "short" }), [stale]);
  if (!stale) return null;
  return (
    <p class="banner" role="alert">
      <b>Out of touch since {since}.</b> This may be old news. Reconnecting… {error?.message}
    </p>
  );
}

export function DelayBanner() {
  const { status, delayed } = useFight();
  if (status !== "live" || !delayed) return null;
  return (
    <p class="banner" role="alert">
      <b>That has not gone through yet.</b> {delayed.message} This page keeps trying.
    </p>
  );
}

/** Explains why the page has gone back to a fight that is over. */
export function DeletedBanner() {
  const { status, deleted } = useFight();
  if (status !== "live" || !deleted) return null;
  return (
    <p class="banner" role="alert">
      <b>The referee has deleted the next fight.</b> This is the one before it. Stay here to follow to another.
    </p>
  );
}

export function UnsavedWarning() {
  return (
    <p class="warning unsaved" role="alert">
      <b>This browser cannot save your link.</b> Bookmark this page, which is your only way back to the fight.
    </p>
  );
}
