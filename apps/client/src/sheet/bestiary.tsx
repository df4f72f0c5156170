import "./bestiary.css";
import type { RulesetDetail } from "@affray/protocol/client";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { statLine } from "../combatant/vitals.tsx";
import { Labelled } from "../ui/controls.tsx";
import { Empty } from "../ui/states.tsx";
import type { Beast } from "./creatures.ts";

interface BestiaryProps {
  ruleset: RulesetDetail;
  /** Goes beside the search. */
  aside?: ComponentChildren;
  /** The buttons for one entry, or without one for a blank sheet. */
  actions: (beast?: Beast) => ComponentChildren;
}

export function Bestiary({ ruleset, aside, actions }: BestiaryProps) {
  const [query, setQuery] = useState("");
  const found = search(ruleset.bestiary, query);
  return (
    <div class="bestiary stack">
      <div class="bestiary-search">
        <Labelled label="Search the bestiary">
          <input
            type="search"
            autocomplete="off"
            placeholder={`${ruleset.bestiary.length} entries`}
            value={query}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
        </Labelled>
        {aside}
      </div>
      <p class="sr-only" role="status">
        {query && `${found.length} found`}
      </p>
      {found.length === 0 && <Empty>Nothing here goes by that name. Start from a blank sheet.</Empty>}
      <ul key={query} aria-label="The bestiary">
        {found.map((beast) => (
          <Entry key={beast.id} name={beast.name} note={statLine(beast.stats)}>
            {actions(beast)}
          </Entry>
        ))}
      </ul>
      <ul class="blank">
        <Entry name="A blank sheet" note="For a character, or a creature of your own.">
          {actions()}
        </Entry>
      </ul>
    </div>
  );
}

function Entry({ name, note, children }: { name: string; note: string; children: ComponentChildren }) {
  return (
    <li>
      <div>
        <b>{name}</b>
        <small>{note}</small>
      </div>
      <div class="row">{children}</div>
    </li>
  );
}

/** Names that hold every word, or its singular. Those that start with the first word come first. */
function search(bestiary: readonly Beast[], query: string): Beast[] {
  const words = query
    .toLowerCase()
    .split(/[\s,-]+/)
    .filter(Boolean)
    .map((word) => word.replace(/(?<=...)(ves|ies|es|s)$/, ""));
  const found = bestiary.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
  const leads = ({ name }: Beast) => Number(name.toLowerCase().startsWith(words[0] ?? ""));
  return found.toSorted((a, b) => leads(b) - leads(a));
}
