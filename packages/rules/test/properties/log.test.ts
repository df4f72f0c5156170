import { deepStrictEqual } from "node:assert";
import { check, Event, evolve, Prompt, View } from "@affray/protocol";
import { keyedDice } from "@affray/protocol/dice";
import { describe, expect, test } from "vitest";
import { loadFight, promptFor } from "../../src/index.ts";
import { unwrap } from "../support/arena.ts";
import { ann, referee, stored, Table } from "../support/table.ts";
import { randomCommand } from "./commands.ts";
import { CATALOGUE, forRandomFights, randomEncounter } from "./random.ts";

const COMMANDS = 120;

function deepFreeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

// Pure computing, some thousand commands a test, which a busy machine stretches many times over.
describe.each(CATALOGUE)("random $id fights, with all of the referee's powers", { timeout: 300_000 }, (ruleset) => {
  test("fold to each audience's view, and go on from the stored log just as from memory", () => {
    forRandomFights(8, (chance) => {
      const table = new Table(randomEncounter(chance, ruleset), { seed: chance.seed() });
      const folded = { referee: table.rebuilt("referee"), public: table.rebuilt("public") };

      for (let count = 0; count <= COMMANDS; count++) {
        const [seat, command] = count < COMMANDS ? randomCommand(chance, table, ruleset) : [referee, { type: "end" }];
        // Frozen, so that a command which changed the fight in place, refused or not, would throw.
        deepFreeze(table.views);
        // A fresh copy has nothing derived from it yet.
        const afterRestart = table.decide(seat, command, {
          views: deepFreeze(count % 4 ? { ...folded } : stored(folded)),
        });
        const refusal = table.attempt(seat, command);
        expect(afterRestart.refusal).toEqual(refusal);
        if (refusal) continue;

        for (const audience of ["referee", "public"]) {
          const events = table.log[audience].at(-1);
          for (const event of events) unwrap(check(Event, event, "event"));
          folded[audience] = events.reduce(evolve, folded[audience]);
          deepStrictEqual(folded[audience], stored(table.views[audience]));
          deepStrictEqual(stored(afterRestart.value.views[audience]), folded[audience]);
          deepStrictEqual(stored(afterRestart.value.events[audience].filter(isNarration)), events.filter(isNarration));
          unwrap(check(View, folded[audience], "view"));
        }
        const restarted = loadFight(table.rulesets, afterRestart.value.views);
        for (const seat of [referee, ann]) {
          const prompt = unwrap(check(Prompt, stored(table.prompt(seat)), "prompt"));
          deepStrictEqual(stored(promptFor(restarted, seat)), prompt);
        }
      }

      const dice = keyedDice(table.shown.seed);
      for (const { key, sides, faces } of table.log.referee.flat().filter(({ key }) => key))
        expect(dice(key, sides)).toEqual(faces);
    });
  });

  test("never change what they have shown: a step with questions tells the same story as one without", () => {
    let interrupted = 0;
    forRandomFights(8, (chance) => {
      const table = new Table(randomEncounter(chance, ruleset), { seed: chance.seed() });
      table.send(referee, { type: "start" });
      while (table.view.step < 12 && !table.view.decided) {
        table.send(referee, { type: "policy", realDice: false, ask: false });
        const straight = unwrap(table.decide(referee, { type: "resolve" }));

        const from = table.head;
        table.send(referee, { type: "policy", realDice: true, ask: true }).send(referee, { type: "resolve" });
        while (table.view.phase === "questions") {
          interrupted++;
          table.send(referee, { type: "policy", realDice: chance.oneIn(2), ask: chance.oneIn(2) });
          table.reload();
          table.send(referee, { type: "answer", question: chance.pick(table.prompt(referee).questions).id });
        }
        deepStrictEqual(
          table.log.public.slice(from).flat().filter(isNarration),
          stored(straight.events.public.filter(isNarration)),
        );
        deepStrictEqual(stored(table.view.combatants), stored(straight.views.referee.combatants));
      }
    });
    expect(interrupted).toBeGreaterThan(20);
  });
});

function isNarration({ type }) {
  return type !== "changed";
}
