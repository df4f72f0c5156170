import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Stage, skirmish } from "./support/stage.ts";

const stage = new Stage();

async function download(device, button) {
  const [file] = await Promise.all([device.page.waitForEvent("download"), device.tap(button)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

test("the log is downloaded and its dice are checked from the aftermath, the replay and the front page", async () => {
  const fight = await stage.fight(skirmish(2, { from: "goblin", name: "Lurker", side: "goblins", hidden: true }));
  await fight.command({ type: "start" }, { type: "resolve" }, { type: "resolve" });

  const phone = await stage.open("phone", fight.links.watch.replace("?", "/replay?"));
  await phone.tap("Download or check the log");
  await phone.tap("Check the dice");
  await phone.sees("has not ended", phone.dialog);
  expect(await phone.dialog.getByRole("switch").count()).toBe(0);
  await fight.command({ type: "end" });
  await phone.tap("Check the dice");
  await phone.sees(/^Verified\..*found right: [1-9]/s, phone.dialog);
  await phone.expectAccessible();

  const referee = await stage.open("laptop", fight.links.referee);
  await referee.tap(referee.button("Download or check the log", referee.region("The aftermath")));
  const safe = await download(referee, "Download JSON Lines");
  expect(safe).toEqual({ name: "affray-the-guardroom.jsonl", text: expect.not.stringContaining("Lurker") });
  await referee.flip("Include the referee's secrets");
  const whole = await download(referee, "Download Markdown");
  expect(whole).toEqual({ name: "affray-the-guardroom.whole.md", text: expect.stringContaining("Lurker") });

  const fudged = safe.text.replace(/"faces":\[(\d+)/, (_, face) => `"faces":[${face === "1" ? 2 : 1}`);
  const file = { name: "log.jsonl", mimeType: "text/plain", buffer: Buffer.from(fudged) };
  await referee.page.getByLabel("Or check a saved JSON Lines file").setInputFiles(file);
  await referee.sees(/^Failed\. Entry \d+, event \d+/, referee.dialog);

  await referee.page.goto(`${stage.server.url}/#/`);
  const { text } = await download(referee, "The log of The guardroom as Markdown");
  expect(text).toMatch(/^# The guardroom\n/);
  expect(text).not.toContain("Lurker");
});
