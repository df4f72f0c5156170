import "./log.css";
import type { Entry } from "@affray/protocol/client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { bringIntoView } from "../ui/focus.ts";
import { Empty } from "../ui/states.tsx";
import { Breakdown, breakdownOf } from "./breakdown.tsx";
import { Dice } from "./dice.tsx";
import { type LogLine, linesOf, type Narration } from "./lines.ts";

export interface LogProps {
  entries: readonly Entry[];
  /** Controls for an opened line, such as the referee's rewind. */
  tools?: (line: LogLine) => ComponentChildren;
  /** Fetches what came before `entries`, where there is more. */
  onEarlier?: () => void;
}

const LINES_A_PAGE = 250;

/** The fight in sentences, oldest first, scrolled to the newest. It fills its parent's height, or `--log-height`. */
export function Log({ entries, tools, onEarlier }: LogProps) {
  const [most, setMost] = useState(LINES_A_PAGE);
  const lines = linesOf(entries);

  function showEarlier() {
    if (lines.length < most + LINES_A_PAGE) onEarlier?.();
    setMost(most + LINES_A_PAGE);
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="log" aria-label="The log" tabIndex={0}>
      <ol>
        {lines.slice(-most).map((line) => (
          <Line key={line.key} line={line} tools={tools} />
        ))}
      </ol>
      {lines.length === 0 && <Empty>Nothing has happened yet.</Empty>}
      {(onEarlier || lines.length > most) && (
        <button type="button" class="quiet small" onClick={showEarlier}>
          Show earlier lines
        </button>
      )}
    </section>
  );
}

function Line({ line, tools }: { line: LogLine; tools: LogProps["tools"] }) {
  const [open, setOpen] = useState(false);
  const { event, undone } = line;
  const controls = tools?.(line);
  const sentence = (
    <>
      {undone && <span class="sr-only">Undone: </span>}
      <Sentence event={event} />
    </>
  );
  return (
    // The log is anchored at its end, so an opening line grows upwards, perhaps out of sight.
    <li
      ref={open ? bringIntoView : undefined}
      class={`line ${isHarmless(event) ? "noted" : event.type}${undone ? " reverted" : ""}`}
    >
      {controls || breakdownOf(event).length > 0 ? (
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{sentence}</summary>
          {open && (
            <div class="line-detail">
              <Breakdown event={event} />
              {controls}
            </div>
          )}
        </details>
      ) : (
        <p>{sentence}</p>
      )}
    </li>
  );
}

function isHarmless(event: Narration): boolean {
  return event.type === "wounded" && event.amount === 0;
}

export function Sentence({ event }: { event: Narration }) {
  return (
    <>
      <span class="sentence">
        {event.type === "said" && <b>{event.name}: </b>}
        {event.text} {event.type === "rolled" && event.real && <span class="chip">real dice</span>}
      </span>
      {event.type === "rolled" && <Dice sides={event.sides} faces={event.faces} />}
    </>
  );
}
