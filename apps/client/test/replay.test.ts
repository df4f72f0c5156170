import { expect, test } from "vitest";
import type { Device } from "./support/device.ts";
import { allShow, Stage, skirmish } from "./support/stage.ts";

const stage = new Stage();
const RESOLVE = { type: "resolve" } as const;

const replayOf = (link: string) => link.replace("?", "/replay?");
const slider = (device: Device) => device.page.getByRole("slider", { name: "The moment" });
const frameCount = async (device: Device) => Number(await slider(device).getAttribute("max")) + 1;
const pointsCharted = (device: Device) =>
  device.page
    .locator(".plot polyline")
    .first()
    .evaluate((line) => line.points.length);

test("a replay steps, scrubs and plays, keeps up with a live fight, and links to a moment", async () => {
  const fight = await stage.fight(skirmish(2));
  await fight.command({ type: "start" }, RESOLVE, RESOLVE, RESOLVE);
  const referee = await stage.open("laptop", replayOf(fight.links.referee));
  await allShow("Before the fight", referee);
  await referee.tap("Step forward");
  await allShow("Round 1", referee);
  await referee.page.keyboard.press("ArrowRight");
  await allShow("Round 2", referee);
  await referee.expectAccessible();

  await referee.tap("Link to this moment");
  const link = await referee.linkIn("Link to this moment");
  await referee.tap("Close");
  const [, refereeToken] = fight.links.referee.match(/token=([^&]+)/) ?? [];
  expect(link).not.toContain(refereeToken);
  const friend = await stage.open("phone", link);
  await allShow("Round 2", friend);

  await referee.tap("Speed: 1×");
  await referee.tap("Speed: 2×");
  await referee.tap("Play");
  await allShow("Round 4", referee);
  await referee.button("Play").waitFor();
  expect(await pointsCharted(referee)).toBe(4);

  // An undone round leaves the chart, and stays in the replay
  await fight.command({ type: "undo" });
  await expect.poll(() => pointsCharted(referee)).toBe(3);
  await slider(referee).press("End");
  await allShow("Round 3", referee);
  await expect.poll(() => referee.page.url()).toMatch(/at=6$/);
  await referee.page.reload();
  await referee.page.locator(".reverted").first().waitFor();
});

test("a player's replay has no true name, no foe's numbers and no trace of a secret entry", async () => {
  const wight = { from: "wight", side: "goblins", alias: "Old man", hp: 900, sheet: { attacks: [{ damage: "1" }] } };
  const fight = await stage.fight(skirmish(1, wight, { from: "troll", side: "lurkers", hidden: true }));
  const link = replayOf(await fight.seat("Ann", "Aldric"));
  await fight.command({ type: "start" }, RESOLVE, RESOLVE);
  await stage.server.restart();

  const ann = await stage.open("phone", link, { colorScheme: "dark" });
  const framesBefore = await frameCount(ann);
  const troll = (await fight.combatant("Troll")).id;
  await fight.command(
    { type: "damage", targets: [troll], amount: 1 },
    { type: "edit", combatant: troll, sheet: { move: 5 } },
    { type: "say", text: "Hush." },
  );
  await expect.poll(() => frameCount(ann)).toBe(framesBefore + 1);

  await slider(ann).press("End");
  await ann.sees("Hush.");
  await ann.token("Old man").waitFor();
  const readings = await ann.region("Health by round").getByRole("definition").allInnerTexts();
  expect(readings).toEqual([
    expect.stringMatching(/^\d+ of 1800 hit points$/),
    expect.stringMatching(/^(\d (un)?hurt(, )?)+$/),
  ]);
  await ann.expectAccessible();

  expect(ann.received.join()).toContain("Old man");
  expect(ann.received.join() + (await ann.page.content())).not.toMatch(/wight|troll\b|lurkers/i);
});
