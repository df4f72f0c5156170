import { expect, test } from "vitest";
import { Fight, idOf } from "../support/fight.ts";
import { startNode } from "../support/nodes.ts";
import { eventsOf } from "../support/socket.ts";

const SURROUNDED = {
  ruleset: "mls",
  options: { surrounded: true },
  combatants: [
    { name: "Hero", side: "party", player: true, sheet: { skill: 5, shield: 3 } },
    ...["Target", "Second", "Third"].map((name) => ({ name, side: "foes", sheet: { skill: 4, damage: 2 } })),
  ],
};

test("MLS's three opponents, with real dice: 17 against 14, 18 and 12 takes one blow on the shield and hits nobody", async () => {
  const fight = await Fight.create(await startNode(), SURROUNDED);
  const { token, combatant: hero } = await fight.playerOf("Hero");
  const [referee, player] = [await fight.join(), await fight.join(token)];
  const [target, second, third] = ["Target", "Second", "Third"].map((name) => idOf(referee.view, name));
  for (const seat of [referee, player]) await seat.do({ type: "policy", realDice: true });
  await referee.do({ type: "start" });
  await player.reach(await referee.do({ type: "resolve", step: 1 }));
  await player.do({ type: "order", step: 2, combatant: hero, action: "attack", args: { target } });
  await player.reach(await referee.do({ type: "ready", step: 2 }));

  const [asked, ...others] = player.prompt.questions;
  expect([asked, others]).toMatchObject([{ type: "dice", combatant: hero, sides: [6, 6, 6] }, []]);
  const answer = (faces) => player.command({ type: "answer", question: asked.id, faces });
  expect(await answer([7, 4, 3])).toMatchObject({
    type: "refused",
    code: "illegal",
    message: expect.stringContaining("6"),
  });
  expect(await answer([6, 6])).toMatchObject({ type: "refused", code: "illegal" });
  expect((await fight.get("/prompt", token)).questions).toEqual([asked]);
  expect(await answer([6, 4, 4])).toMatchObject({ type: "accepted" });
  expect(await answer([6, 6, 6])).toMatchObject({ type: "refused", code: "stale" });

  for (const [foe, faces] of [
    [target, [3, 3, 4]],
    [second, [5, 5, 4]],
    [third, [2, 2, 4]],
    [second, [5]],
  ]) {
    const question = referee.prompt.questions.find(({ combatant }) => combatant === foe).id;
    await referee.do({ type: "answer", question, faces });
  }

  expect(referee.view).toMatchObject({ phase: "orders", step: 3 });
  const [lots, ...rolls] = eventsOf(referee.entries, "rolled");
  expect(lots.rule).toBe("Lots");
  expect(rolls.map(({ by, total, real }) => [by, total, real])).toEqual([
    [hero, 17, true],
    [target, 14, true],
    [second, 18, true],
    [third, 12, true],
    [second, 5, true],
  ]);
  // Of the 5 damage, the shield stops 3.
  expect(referee.view.combatants.map(({ hp, fullHp }) => fullHp - hp)).toEqual([2, 0, 0, 0]);
  await player.reach(referee.head);
  expect(player.view).toEqual((await fight.get("", token)).view);
});
