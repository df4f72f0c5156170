import "./lineup.css";
import type { Line, RulesetDetail } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { PARTY, sideClass, sidesFor } from "../combatant/sides.ts";
import { Labelled } from "../ui/controls.tsx";
import { countOrDice } from "../ui/count.ts";
import { Icon } from "../ui/icon.tsx";
import { Empty } from "../ui/states.tsx";
import { Bestiary } from "./bestiary.tsx";
import type { Beast } from "./creatures.ts";
import { LineEditor } from "./line-editor.tsx";
import { LineRow } from "./line-row.tsx";

interface LineupProps {
  ruleset: RulesetDetail;
  lines: Line[];
  /** Those who are in the fight already, for their sides. */
  present?: readonly Pick<Line, "side" | "player">[];
  onChange: (lines: Line[]) => void;
}

/** The bestiary, beside the lines that have been picked from it. */
export function Lineup({ ruleset, lines, present = [], onChange }: LineupProps) {
  const [count, setCount] = useState("");
  const [editing, edit] = useState<number>();
  const [news, setNews] = useState("");
  const everyone = [...present, ...lines];
  const sides = sidesFor(everyone);
  const edited = editing === undefined ? undefined : lines[editing];

  function add(side: string, beast: Beast | undefined) {
    const allies = everyone.filter((one) => one.side === side);
    const player = allies.length > 0 ? allies.some((ally) => ally.player) : side === PARTY;
    const creature = beast ? { from: beast.id } : { sheet: {} };
    onChange([...lines, { ...creature, side, count: countOrDice(count), player: player || undefined }]);
    setNews(`Added ${count.trim() || 1} × ${beast?.name ?? "a blank sheet"} to ${side}.`);
    setCount("");
    if (!beast) edit(lines.length);
  }

  return (
    <div class="lineup">
      <section class="stack" aria-label="Add combatants">
        <Bestiary
          ruleset={ruleset}
          aside={
            <Labelled label="How many">
              <input
                placeholder="1, or 2d6"
                autocapitalize="off"
                value={count}
                onInput={({ currentTarget }) => setCount(currentTarget.value)}
              />
            </Labelled>
          }
          actions={(beast) =>
            sides.map((side) => (
              <button
                key={side}
                type="button"
                class={`small enlist ${sideClass(sides, side)}`}
                aria-label={`Add ${beast?.name ?? "a blank sheet"} to ${side}`}
                data-enlisted={beast && lines.some((line) => line.from === beast.id && line.side === side)}
                onClick={() => add(side, beast)}
              >
                <Icon name="plus" />
                <span>{side}</span>
              </button>
            ))
          }
        />
        <p class="lineup-news muted" role="status">
          {news}
        </p>
      </section>
      <div class="stack">
        {sides.map((side) => (
          <section key={side} class={`lineup-side ${sideClass(sides, side)}`} aria-label={`Side: ${side}`}>
            <h3>{side}</h3>
            <ul>
              {lines.map(
                (line, index) =>
                  line.side === side && (
                    <LineRow
                      key={`${lines.length} ${index}`}
                      ruleset={ruleset}
                      line={line}
                      onChange={(to) => onChange(lines.with(index, to))}
                      onEdit={() => edit(index)}
                      onRemove={() => onChange(lines.toSpliced(index, 1))}
                    />
                  ),
              )}
            </ul>
            {!lines.some((line) => line.side === side) && (
              <Empty>{present.length > 0 ? "Nobody new." : "Nobody yet. Pick from the bestiary."}</Empty>
            )}
          </section>
        ))}
      </div>
      {edited && editing !== undefined && (
        <LineEditor
          ruleset={ruleset}
          line={edited}
          sides={sides}
          onChange={(to) => onChange(lines.with(editing, to))}
          onClose={() => edit(undefined)}
        />
      )}
    </div>
  );
}
