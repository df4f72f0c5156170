import { useEffect } from "preact/hooks";
import { headingOf } from "../battlefield/status-text.ts";
import { Icon } from "../ui/icon.tsx";
import type { Frame } from "./frames.ts";
import type { ReplayPlayer } from "./replay-player.ts";

/** Step, play and scrub, by pointer or by the arrow keys and the space bar. */
export function ReplayControls({ frames, player }: { frames: readonly Frame[]; player: ReplayPlayer }) {
  const { index, playing, speed, seek, toggle } = player;
  const view = frames[index]?.view;

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
      if (event.altKey || event.ctrlKey || event.metaKey || within("input, dialog")) return;
      if (event.key === "ArrowLeft") seek(index - 1);
      else if (event.key === "ArrowRight") seek(index + 1);
      else if (event.key === " " && !within("button, summary, a")) toggle();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <section class="replay-controls card row" aria-label="Replay controls">
      <button type="button" class="square" aria-label="Step back" onClick={() => seek(index - 1)}>
        <Icon name="back" />
      </button>
      <button type="button" class="primary square" aria-label={playing ? "Pause" : "Play"} onClick={toggle}>
        <Icon name={playing ? "pause" : "play"} />
      </button>
      <button type="button" class="square" aria-label="Step forward" onClick={() => seek(index + 1)}>
        <Icon name="forward" />
      </button>
      <input
        type="range"
        aria-label="The moment"
        aria-valuetext={view && `${index + 1} of ${frames.length}: ${headingOf(view)}`}
        min={0}
        max={frames.length - 1}
        value={index}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <span class="position muted" aria-hidden="true">
        {index + 1} / {frames.length}
      </span>
      <button type="button" class="quiet square" aria-label={`Speed: ${speed}×`} onClick={player.nextSpeed}>
        {speed}×
      </button>
    </section>
  );
}
