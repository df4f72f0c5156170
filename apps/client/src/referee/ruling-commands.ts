import type { Command, Condition, Effect } from "@affray/protocol/client";
import { countOrDice } from "../ui/count.ts";

/** `plus` and `minus` name a condition that the referee has given no name. */
export const MODIFIERS = [
  { name: "attack", label: "To hit", plus: "Bonus to hit", minus: "Penalty to hit" },
  { name: "damage", label: "Damage", plus: "Bonus to damage", minus: "Penalty to damage" },
  { name: "defence", label: "Defence", plus: "Bonus to defence", minus: "Penalty to defence" },
  { name: "save", label: "Saves", plus: "Bonus to saves", minus: "Penalty to saves" },
  { name: "attacks", label: "Attacks", plus: "More attacks", minus: "Fewer attacks" },
] as const;

interface Asked {
  ruling: Command;
  /** The field that it starts from. */
  field: string;
}

type Read = (field: string) => string;

/** The rulings that a filled-in form asks for. The first carries the note. */
export function rulingsOf(read: Read, targets: string[]): Asked[] {
  const [condition, wound, heal] = [conditionOf(read), countOrDice(read("wound")), countOrDice(read("heal"))];
  const asked: Asked[] = [];
  const note = () => (asked.length === 0 && read("note")) || undefined;
  if (wound !== undefined)
    asked.push({ field: "wound", ruling: { type: "damage", targets, amount: wound, note: note() } });
  if (heal !== undefined) asked.push({ field: "heal", ruling: { type: "heal", targets, amount: heal, note: note() } });
  if (condition) asked.push({ field: "name", ruling: { type: "afflict", targets, condition, note: note() } });
  return asked;
}

/** Everyone sees a condition's name, so one that is made up holds no number: a foe's are secret. */
function conditionOf(read: Read): Condition | undefined {
  const effect: Effect = {};
  const names = [read("name")];
  if (read("helpless")) {
    effect.helpless = true;
    names.push("Helpless");
  }
  for (const { name, plus, minus } of MODIFIERS) {
    const value = Number(read(name));
    if (!value) continue;
    effect[name] = value;
    names.push(value > 0 ? plus : minus);
  }
  const name = names.find(Boolean);
  if (!name) return undefined;
  return { name, rounds: Number(read("rounds")) || undefined, effect: names.length > 1 ? effect : undefined };
}
