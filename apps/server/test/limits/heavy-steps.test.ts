import { describe, expect, test } from "vitest";
import { Fight } from "../support/fight.ts";
import { SMALL_HEAP, startNode } from "../support/nodes.ts";
import { eventsOf } from "../support/socket.ts";

const battleOf = (line) => ({
  ruleset: "adnd2e",
  options: { distance: 5 },
  combatants: ["north", "south"].map((side) => ({ side, count: 250, ...line })),
});

describe("under a heap of 256 MB", { timeout: 180_000 }, () => {
  test("500 orcs with 200 attacks each are refused their round, and their stored deadline pauses", async () => {
    const node = await startNode(SMALL_HEAP);
    const attacks = Array(10).fill({ damage: "1", count: 20 });
    const fight = await Fight.create(node, battleOf({ name: "Orc", hp: 10_000, sheet: { hitDice: "1", attacks } }));
    const head = await fight.do({ type: "start" });
    const { body } = await fight.request("POST", "/commands", undefined, { id: "a", command: { type: "resolve" } });
    expect(body).toMatchObject({ type: "refused", code: "limit_reached" });

    expect(await fight.do({ type: "pace", waitFor: "nobody", secondsPerStep: 3 })).toBe(head + 1);
    await node.restart();
    const viewOf = async () => (await fight.get()).view;
    await expect.poll(viewOf, { timeout: 60_000, interval: 500 }).toMatchObject({ pace: { paused: true } });
    await node.restart();
    expect(await viewOf()).toMatchObject({ round: 1, dueAt: null });
    const entries = (await fight.log(fight.tokens.spectator)).slice(head + 1);
    expect(eventsOf(entries, "noted")).toMatchObject([{ text: expect.stringContaining("the clock is paused") }]);
    await fight.do({ type: "end" });
  });

  test("a player who has claimed 300 well-armed wizards gets a prompt of a few megabytes", async () => {
    const node = await startNode(SMALL_HEAP);
    const weapons = ["dagger", "long-bow", "spear", "sling"].flatMap((id) => [1, 2, 3, 4, 5].map((n) => `${id}+${n}`));
    const wizard = { player: true, sheet: { class: "magic-user", level: 20, weapons } };
    const fight = await Fight.create(node, battleOf(wizard));
    const { token } = await fight.takeSeat("Ann");
    const { combatants } = (await fight.get()).view;
    for (const { id } of combatants.slice(0, 300)) await fight.do({ type: "claim", combatant: id }, token);
    await fight.do({ type: "start" });
    const { body, text } = await fight.request("GET", "/prompt", token);
    expect(body.combatants).toHaveLength(300);
    expect(text.length).toBeLessThan(4 * 2 ** 20);
  });
});
