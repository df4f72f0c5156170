import { expect, test } from "vitest";
import { within } from "./support/device.ts";
import { Stage, skirmish } from "./support/stage.ts";

const stage = new Stage();

test("in mid-fight the referee edits a number, changes an option and adds from the bestiary", async () => {
  const fight = await stage.fight(skirmish(1));
  await fight.command({ type: "start" }, { type: "resolve" });
  const referee = await stage.open("laptop", fight.links.referee);
  const inDialog = (label: string) => referee.dialog.getByLabel(label, { exact: true });

  await referee.tap(referee.token("Goblin"));
  await referee.tap("Edit the sheet");
  await inDialog("Armour class").fill("plate");
  await referee.tap("Save the sheet");
  await referee.sees("Armour class must be a whole number.", referee.dialog.getByRole("alert"));
  expect(await inDialog("Armour class").inputValue()).toBe("plate");
  await referee.expectAccessible();

  // What changes while the form is open is not written over
  await fight.command({ type: "edit", combatant: (await fight.combatant("Goblin")).id, sheet: { move: 60 } });
  await inDialog("Armour class").fill("2");
  await inDialog("Armour class").press("Enter");
  await referee.dialog.waitFor({ state: "detached" });
  expect((await fight.combatant("Goblin")).sheet).toMatchObject({ armorClass: 2, move: 60, hitPoints: 900 });

  await referee.tap("Options");
  await referee.tap(inDialog("Daylight"));
  await referee.tap("Save the options");
  await expect.poll(async () => (await fight.view()).options).toEqual({ distance: 5, daylight: true });

  await referee.tap("Add");
  await referee.type("Search the bestiary", "wolves");
  await referee.type("How many", "1d2+1");
  await referee.tap("Add Wolf to goblins");
  await referee.expectAccessible();
  await referee.tap("Bring them in");
  await referee.token("Wolf 2").waitFor();
  expect(await fight.combatant("Wolf 2")).toMatchObject({ side: "goblins", player: false });
});

test("a late player is in the fight with a new character three clicks from the link, or brings a sheet", async () => {
  const fight = await stage.fight(skirmish(1));
  await fight.command({ type: "start" });
  const cy = await stage.open("phone", fight.links.invite);
  await within(3, cy, async () => {
    await cy.type(/^Your name/, "Cy");
    await cy.tap("Join");
    await cy.tap(/^Join as a newcomer/);
  });
  await cy.token("Cy").waitFor();
  expect(await fight.combatant("Cy")).toMatchObject({ side: "party", seat: { name: "Cy" } });

  await cy.tap(cy.page.getByText("Play another character too"));
  await cy.tap(/^Bring a character/);
  await cy.tap("Choose Cleric");
  await cy.type("Name", "Odo");
  await cy.type("Level", "5");
  await cy.expectAccessible();
  await cy.tap("Join the fight");
  await cy.token("Odo").waitFor();
  expect(await fight.combatant("Odo")).toMatchObject({ seat: { name: "Cy" }, sheet: { class: "cleric", level: 5 } });
});
