import { encode } from "uqr";
import { expect, test } from "vitest";
import type { Device } from "./support/device.ts";
import { startProxy } from "./support/proxy.ts";
import { allShow, Stage, skirmish } from "./support/stage.ts";

const stage = new Stage();
const LURKER = { from: "ghoul", side: "goblins", hidden: true };

const wholePage = (device: Device) => device.page.locator("main").innerText();

test("a hidden lurker leaves no trace on a player's page, even when the last visible foe falls", async () => {
  const tables = [];
  for (const lurkers of [[], [LURKER, { from: "goblin", side: "goblins", hidden: true }]]) {
    const fight = await stage.fight(skirmish(2, ...lurkers));
    const phone = await stage.open("phone", await fight.seat("Ann", "Aldric"));
    await fight.command({ type: "start" });
    const { combatants } = await fight.view();
    const seen = combatants.filter(({ hidden }) => !hidden);
    const unseen = combatants.filter(({ hidden }) => hidden).map(({ id }) => id);

    // With everyone waiting no dice are rolled, so the two pages can be compared word for word.
    for (const { id } of seen) await fight.command({ type: "order", step: 1, combatant: id, action: "wait" });
    if (unseen.length > 0) await fight.command({ type: "damage", targets: unseen, amount: 1, note: "Unseen" });
    await fight.command({ type: "resolve" });
    await allShow("Round 2", phone);
    tables.push({ fight, phone, goblins: seen.filter(({ player }) => !player).map(({ id }) => id) });
  }
  const [plain, haunted] = tables;
  const bothPagesMatch = () =>
    expect
      .poll(async () => (await Promise.all([plain, haunted].map(({ phone }) => wholePage(phone)))).join("\n=\n"))
      .toMatch(/^(.*)\n=\n\1$/s);
  await bothPagesMatch();

  for (const { fight, phone, goblins } of tables) {
    await fight.command({ type: "damage", targets: goblins, amount: 950 });
    await phone.sees("No foes in sight.");
  }
  await bothPagesMatch();

  const referee = await stage.open("laptop", haunted.fight.links.referee);
  await referee.sees("No foes in sight.");
  expect(await referee.region("The aftermath").count()).toBe(0);
  await referee.page.goto(plain.fight.links.referee);
  await referee.sees("The field belongs to: party.");
});

test("a double tap is one order, and Resolve on two devices is one round", async () => {
  const fight = await stage.fight(skirmish(2));
  const ann = await stage.open("phone", await fight.seat("Ann", "Aldric"));
  await fight.command({ type: "start" }, { type: "pace", waitFor: "players" });

  // Her order is all that the round waits for, so the next round's button is there before the second tap.
  const button = ann.button(/^Standing order/);
  await button.waitFor();
  await ann.stopClock();
  await button.click();
  await ann.page.clock.runFor(100);
  await allShow("Round 2", ann);
  await button.tap({ force: true });
  await ann.page.clock.resume();
  await ann.type("Say something to the table", "Once", { enter: true });
  await ann.sees("Once", ann.region("The log"));
  expect((await fight.view()).round).toBe(2);

  const [laptop, tablet] = [
    await stage.open("laptop", fight.links.referee),
    await stage.open("phone", fight.links.referee),
  ];
  await allShow("Round 2", laptop, tablet);
  await tablet.expectAccessible();
  await tablet.page.context().setOffline(true);
  await tablet.sees(/^Out of touch/);
  for (const device of [tablet, laptop]) await device.tap("Go on without them");
  await allShow("Round 3", laptop);
  await tablet.page.context().setOffline(false);
  await tablet.sees(/^Too late/, tablet.region("The round"));
  expect((await fight.view()).round).toBe(3);
});

test("under /fight/ behind a proxy all works, and a tap on a dead socket is not applied to a later round", async () => {
  const proxy = await startProxy(stage.server.port, "/fight/");
  const fight = await stage.fight(skirmish(2), proxy.url);
  const referee = await stage.open("laptop", fight.links.referee);
  const invite = await referee.linkIn("Invite link");
  expect(invite).toBe(fight.links.invite);
  expect(await referee.page.locator(".qr path").getAttribute("d")).toBe(qrPathOf(invite));
  await referee.sees("Phones cannot reach this address");

  const ann = await stage.open("phone", invite);
  await ann.type(/^Your name/, "Ann", { enter: true });
  await ann.tap(/^Play Aldric/);
  await referee.tap("Start the fight");
  await ann.button(/^Standing order/).waitFor();
  const fonts = () => ann.page.evaluate(() => [...new Set([...document.fonts].map(({ status }) => status))]);
  await expect.poll(fonts).toContain("loaded");
  expect(await fonts()).not.toContain("error");

  proxy.deafen();
  await ann.tap(/^Standing order/);
  await ann.sees("Sending your order…");
  await fight.command({ type: "resolve" }, { type: "resolve" }, { type: "resolve" });

  await ann.sees(/^Too late/, ann.region("Aldric"));
  await allShow("Round 4", ann);
  expect((await fight.view()).waiting.combatants).toEqual([(await fight.combatant("Aldric")).id]);
});

test("a phone that wakes has what it missed and the open question, without waiting on any timer", async () => {
  const proxy = await startProxy(stage.server.port);
  const fight = await stage.fight(skirmish(2), proxy.url);
  await fight.command({ type: "start" });
  const ann = await stage.open("phone", await fight.seat("Ann", "Aldric"));
  await ann.flip("I roll real dice");
  await ann.page.getByRole("switch", { name: "I roll real dice", checked: true }).waitFor();

  await ann.stopClock();
  proxy.deafen();
  await fight.command({ type: "say", text: "Wake up, Ann" }, { type: "resolve" });
  await ann.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await ann.sees("Wake up, Ann", ann.region("The log"));
  await ann.button("Roll for me").waitFor();
});

test("names and chat stay text", async () => {
  const markup = `<img src=x onerror="document.title='no'"><b>&amp;`;
  const encounter = skirmish(1, { from: "goblin", name: markup, side: markup });
  const fight = await stage.fight({ ...encounter, title: markup });
  const phone = await stage.open("phone", await fight.seat(markup, "Aldric"));
  const referee = await stage.open("laptop", fight.links.referee);
  await fight.command({ type: "start" }, { type: "resolve" });
  await phone.type("Say something to the table", markup, { enter: true });

  for (const device of [phone, referee]) {
    await expect.poll(() => device.log()).toContain(`${markup}: ${markup} `);
    expect(await device.page.title()).toContain(markup);
    expect(await device.page.locator("img").count()).toBe(0);
    await device.expectAccessible();
  }
});

function qrPathOf(text: string): string {
  const { data } = encode(text, { border: 3 });
  return data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
}

test("a command that the server cannot take yet says why, until it has gone through", async () => {
  const fight = await stage.fight(skirmish(2));
  const ann = await stage.open("phone", await fight.seat("Ann", "Aldric"));
  await fight.command({ type: "start" });
  let isFull = true;
  await ann.page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { type, id } = JSON.parse(text);
      const error = { type: "error", id, code: "unavailable", message: "The disk is full.", retry: true };
      if (type === "command" && isFull) socket.send(JSON.stringify(error));
      else server.send(text);
    });
  });
  await ann.page.reload();

  await ann.button(/^Standing order/).click();
  await ann.sees("That has not gone through yet. The disk is full.");
  isFull = false;
  await expect.poll(async () => (await fight.view()).waiting.combatants).toEqual([]);
  await expect.poll(() => ann.page.getByText("has not gone through").count()).toBe(0);
});
