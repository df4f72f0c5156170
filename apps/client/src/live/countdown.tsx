import { useEffect, useState } from "preact/hooks";
import { useFight } from "../session/fight-context.ts";
import { Icon } from "../ui/icon.tsx";

/** The time until the step goes on by itself. */
export function Countdown() {
  const { view, session } = useFight();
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
    <span class="chip" role="timer" aria-label="Time left">
      <Icon name="hourglass" />
      {clockText(Math.max(0, Math.ceil(session.msUntil(dueAt) / 1000)))}
    </span>
  );
}

function clockText(seconds: number): string {
  if (seconds >= 7200) return `${Math.round(seconds / 3600)} hours`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
