import type { Event, Modifier as ShownModifier, Status } from "@affray/protocol";
import { purposeOf, type RuleEvent } from "../kit/dice-source.ts";
import { type Modifier, sumOf } from "../kit/fighter.ts";
import { plain, say } from "../kit/phrase.ts";
import { namedIn, type Sight } from "./sight.ts";

type HappeningOf<T extends RuleEvent["type"]> = Extract<RuleEvent, { type: T }>;

/** A happening as one audience hears it. Whatever is about someone out of its sight is not heard at all. */
export function narrate(happening: RuleEvent, sight: Sight): Event | undefined {
  switch (happening.type) {
    case "rolled":
      return rolled(happening, sight);
    case "wounded":
      return wounded(happening, sight);
    case "healed":
      return healed(happening, sight);
    case "became":
      return became(happening, sight);
    case "noted":
      return noted(happening, sight);
  }
}

function rolled({ request, roll, key }: HappeningOf<"rolled">, sight: Sight): Event | undefined {
  const { by, target, rule, dice, neededFrom } = request;
  const purpose = purposeOf(request);
  if (!sight.seesAllIn(purpose) || (by && !sight.sees(by.id)) || (target && !sight.sees(target.id))) return undefined;
  const open = by === null || sight.knowsNumbersOf(by.id);
  if (request.secret && !(by ? open : sight.audience === "referee")) return undefined;

  const bonus: Modifier = { reason: "part of the dice", value: dice.bonus };
  const modifiers = knownModifiers(sight, [bonus, ...(request.modifiers ?? [])], open);
  const total = open ? roll.natural + sumOf(modifiers) : undefined;
  const needed = open && (!neededFrom || sight.knowsNumbersOf(neededFrom.id)) ? request.needed : undefined;
  const outcome =
    request.outcome?.(roll) ?? (request.needed === undefined ? undefined : roll.success ? "success" : "failure");

  const roller = by ? sight.nameOf(by.id) : "The referee";
  const result = total ?? `a bare ${roll.natural}`;
  return {
    type: "rolled",
    text: `${roller} rolls ${result} ${sight.render(purpose)}${outcome ? `: ${outcome}` : ""}.`,
    rule,
    by: by?.id,
    target: target?.id,
    sides: dice.sides.slice(),
    faces: roll.faces.slice(),
    modifiers,
    total,
    needed,
    under: needed === undefined ? undefined : request.under,
    outcome,
    key,
    real: key === undefined || undefined,
  };
}

function wounded({ fighter, amount, wound }: HappeningOf<"wounded">, sight: Sight): Event | undefined {
  if (!sight.sees(fighter.id)) return undefined;
  const open = sight.knowsNumbersOf(fighter.id);
  const damage = amount === 0 ? "no" : open ? amount : "some";
  const cause = wound.cause ?? (wound.by && say`from ${wound.by}`);
  return {
    type: "wounded",
    text: `${sight.nameOf(fighter.id)} takes ${damage} damage${cause ? ` ${sight.render(cause)}` : ""}.`,
    combatant: fighter.id,
    by: wound.by && sight.sees(wound.by.id) ? wound.by.id : undefined,
    amount: open || amount === 0 ? amount : undefined,
    modifiers: open ? knownModifiers(sight, wound.modifiers ?? [], true) : undefined,
  };
}

function healed({ fighter, amount, cause }: HappeningOf<"healed">, sight: Sight): Event | undefined {
  if (!sight.sees(fighter.id)) return undefined;
  const open = sight.knowsNumbersOf(fighter.id);
  const points = open
    ? `${amount} hit ${amount === 1 ? "point" : "points"}`
    : `${amount === 0 ? "no" : "some"} hit points`;
  const text = `${sight.nameOf(fighter.id)} regains ${points}${cause ? ` ${sight.render(cause)}` : ""}.`;
  return { type: "healed", text, combatant: fighter.id, amount: open ? amount : undefined };
}

const BECOMING: Record<Status, string> = {
  fighting: "is back in the fight",
  down: "is down",
  dead: "is dead",
  fled: "has fled",
  yielded: "stands down",
};

function became({ fighter, status, rule, text }: HappeningOf<"became">, sight: Sight): Event | undefined {
  if (!sight.sees(fighter.id)) return undefined;
  const sentence = text ?? say`${fighter} ${plain(BECOMING[status])}.`;
  return { type: "became", text: sight.render(sentence), rule, combatant: fighter.id, status };
}

function noted({ rule, text, secretOf, lasting }: HappeningOf<"noted">, sight: Sight): Event | undefined {
  const entitled =
    secretOf === "referee" ? sight.audience === "referee" : !secretOf || sight.knowsNumbersOf(secretOf.id);
  if (!entitled || !sight.seesAllIn(text)) return undefined;
  return { type: "noted", text: sight.render(text), rule, about: namedIn(text), lasting };
}

function knownModifiers(sight: Sight, modifiers: readonly Modifier[], ownerIsOpen: boolean): ShownModifier[] {
  return modifiers
    .filter(({ value, of }) => value !== 0 && (of ? sight.knowsNumbersOf(of.id) : ownerIsOpen))
    .map(({ reason, value }) => ({ reason, value }));
}
