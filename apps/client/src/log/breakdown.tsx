import type { Event, Modifier } from "@affray/protocol/client";
import { Stats } from "../combatant/vitals.tsx";
import { diceText } from "./dice.tsx";

type Row = [label: string, value: string | number | undefined];

function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

function modifierRows(modifiers: readonly Modifier[] = []): Row[] {
  return modifiers.map(({ reason, value }) => [reason, signed(value)]);
}

function rowsOf(event: Event): Row[] {
  switch (event.type) {
    case "rolled":
      return [
        ["Rule", event.rule],
        [`${diceText(event.sides)}${event.real ? ", real dice" : ""}`, event.faces.join(" + ")],
        ...modifierRows(event.modifiers),
        ["Total", event.total],
        ["Needed", event.needed === undefined ? undefined : `${event.needed} or ${event.under ? "less" : "more"}`],
        ["Outcome", event.outcome],
      ];
    case "wounded":
      return [...modifierRows(event.modifiers), ["Hit points lost", event.amount]];
    case "healed":
      return [["Hit points regained", event.amount]];
    case "became":
    case "noted":
      return [["Rule", event.rule]];
    case "opened":
    case "restored":
      return [["Hash of the dice's seed", event.seedHash]];
    case "ended":
      return [["The dice's seed", event.seed]];
    default:
      return [];
  }
}

/** The rule and the numbers behind an event, as far as this audience may know them. */
export function breakdownOf(event: Event): Row[] {
  return rowsOf(event).filter(([, value]) => value !== undefined);
}

export function Breakdown({ event }: { event: Event }) {
  const withheld = event.type === "rolled" && event.total === undefined;
  return (
    <>
      <Stats stats={breakdownOf(event).map(([label, value]) => ({ label, value: String(value) }))} />
      {withheld && <small>Only the referee sees this roller's numbers.</small>}
    </>
  );
}
