import "./lineup.css";
import type { Line, RulesetDetail } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { PARTY, sideClass, sidesFor } from "../combatant/sides.ts";
import { statLine } from "../combatant/vitals.tsx";
import { Labelled } from "../ui/controls.tsx";
import { Icon } from "../ui/icon.tsx";
import { Empty } from "../ui/states.tsx";
import { Bestiary } from "./bestiary.tsx";
import type { Beast } from "./creatures.ts";
import { beastOf, creatureName, overridesOf } from "./creatures.ts";
import { LineEditor } from "./line-editor.tsx";
import { Remove } from "./parts.tsx";
import { readText, type Schema, titleOf } from "./schema.ts";

interface LineupProps {
  ruleset: RulesetDetail;
  lines: Line[];
  /** Those who are in the fight already, for their sides. */
  present?: readonly Pick<Line, "side" | "player">[];
  onChange: (lines: Line[]) => void;
}

const COUNT: Schema = { anyOf: [{ type: "integer" }, { type: "string" }] };
const readCount = (text: string) => readText(COUNT, text) as Line["count"];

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
    onChange([...lines, { ...creature, side, count: readCount(count), player: player || undefined }]);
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

interface LineRowProps {
  ruleset: RulesetDetail;
  line: Line;
  onChange: (line: Line) => void;
  onEdit: () => void;
  onRemove: () => void;
}

function LineRow({ ruleset, line, onChange, onEdit, onRemove }: LineRowProps) {
  const name = creatureName(ruleset, line);
  const [count, setCount] = useState(String(line.count ?? ""));
  const toggle = (flag: "player" | "hidden", label: string) => (
    <button
      type="button"
      class="small"
      aria-label={`${label}: ${name}`}
      aria-pressed={line[flag] ?? false}
      onClick={() => onChange({ ...line, [flag]: !line[flag] || undefined })}
    >
      {label}
    </button>
  );

  return (
    <li>
      <input
        aria-label={`How many: ${name}`}
        placeholder="1"
        autocapitalize="off"
        value={count}
        onInput={({ currentTarget }) => {
          setCount(currentTarget.value);
          onChange({ ...line, count: readCount(currentTarget.value) });
        }}
      />
      <div class="who">
        <b>{name}</b>
        <small>{summaryOf(ruleset, line)}</small>
      </div>
      <div class="row">
        {toggle("player", "Player")}
        {toggle("hidden", "Hidden")}
        <button type="button" class="small" aria-label={`Edit ${name}`} onClick={onEdit}>
          Edit
        </button>
        <Remove what={name} onClick={onRemove} />
      </div>
    </li>
  );
}

/** What sets a line apart from its bestiary entry, whose figures are given only while they still hold. */
function summaryOf(ruleset: RulesetDetail, line: Line): string {
  const beast = beastOf(ruleset, line);
  const { properties }: Schema = ruleset.schemas.sheet;
  const changes = Object.entries(overridesOf(line)).map(([name, value]) => {
    const title = titleOf(name, properties?.[name]);
    if (value === null || value === false) return `no ${title.toLowerCase()}`;
    const words = [value].flat().filter((each) => typeof each === "string" || typeof each === "number");
    return `${title} ${words.join(", ")}`.trim();
  });
  const mount = line.mount === null ? undefined : line.mount?.from ? line.mount : (beast?.mount ?? line.mount);
  return [
    (line.name || changes.length > 0) && beast?.name,
    line.alias && `known as “${line.alias}”`,
    mount && `rides: ${creatureName(ruleset, mount)}`,
    line.wounds && `wounds ${line.wounds}`,
    changes.join(" · ") || (beast ? statLine(beast.stats) : "An average sheet"),
  ]
    .filter(Boolean)
    .join(" · ");
}
