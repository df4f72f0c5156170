import { expect, test } from "vitest";
import { within } from "./support/device.ts";
import { Stage } from "./support/stage.ts";

const stage = new Stage();

const PASTED = `4 Mire Skulkers: AC 7 [12], HD 1+1 (5hp), Att 1 × gaff (1d6), MV 90’ (30’), ML 7

They have not eaten for <b>days</b> <img src=x>.

Peat Hulk: HD 5, AC 14, Regrow 2, XP 500.`;
const SHEET = Buffer.from("Player;Character;Class;HP;AC;Weapon\r\nP2;Éloïse;C2;7/9;5;mace\r\n", "latin1");

test.each(["laptop", "phone"] as const)("on a %s, pasted monsters and a party's file make a fight", async (screen) => {
  const referee = await stage.open(screen, `${stage.server.url}/#/new`);
  const preview = referee.region("Preview");
  await referee.tap(/Holmes/);

  await within(3, referee, async () => {
    await referee.tap(referee.page.getByText("Paste stat lines or a spreadsheet"));
    await referee.type("Stat lines, or cells copied with their header", PASTED);
    await referee.sees("gaff (1d6)", preview);
    await referee.sees("Armour class 14 is read as ascending", preview);
    await referee.sees('"Regrow 2" was not read', preview);
    await referee.sees("No damage or known weapon is given", preview);
    await referee.sees(/^Line 3 is not a stat line: .*<img src=x>/, preview);
    await referee.expectAccessible();
    await referee.tap("Add to foes");
  });
  expect(await referee.page.getByLabel("How many: Mire Skulkers").inputValue()).toBe("4");

  await referee.type("Stat lines, or cells copied with their header", "A quiet room.");
  await referee.sees("Line 1 is not a stat line", referee.page.getByRole("alert"));

  await referee.page.getByLabel("Or a file").setInputFiles({ name: "party.csv", mimeType: "text/csv", buffer: SHEET });
  await referee.sees("Éloïse", preview);
  await referee.tap("Add to party");
  await referee.sees("wounds 2", referee.region("Side: party"));

  await referee.tap("Open the table");
  await referee.page.waitForURL(/#\/fights\//);
  for (const name of ["Éloïse", "Mire Skulkers 4", "Peat Hulk"]) await referee.token(name).waitFor();
});
