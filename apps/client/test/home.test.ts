import { freshDatabase, startServer } from "@affray/infra/testing";
import { expect, test } from "vitest";
import { within } from "./support/device.ts";
import { Stage } from "./support/stage.ts";

const stage = new Stage();

test("a first visit is two clicks from playing, and next week the fight is one click from its replay", async () => {
  const referee = await stage.open("laptop", stage.server.url);
  await within(2, referee, async () => {
    await referee.tap(/^Play The ford/);
    await referee.tap("Start the fight");
  });
  await expect.poll(() => referee.heading()).toMatch(/^Turn 1/);

  await referee.page.goto(stage.server.url);
  await referee.button(/^Play The ford/).waitFor();
  await referee.expectAccessible();
  await within(1, referee, () => referee.tap(referee.page.getByRole("link", { name: /^Replay The ford/ })));
  await referee.region("Replay controls").waitFor();
  const replay = referee.page.url();

  await referee.page.goBack();
  await referee.tap("Delete");
  await referee.tap("Yes, delete");
  await referee.region("Your fights").waitFor({ state: "detached" });
  await referee.page.goto(replay);
  await referee.sees("There is no such fight");
});

test("an example plays itself for a visitor on a phone", async () => {
  const visitor = await stage.open("phone", stage.server.url, { colorScheme: "dark" });
  await visitor.button(/^Watch The ford/).waitFor();
  await visitor.expectAccessible();
  await within(2, visitor, () => visitor.tap(/^Watch The ford/));
  await visitor.sees(/ rolls /, visitor.region("The log"));
});

test("a server with a host key asks for it, and the browser keeps it", async () => {
  const { url } = await startServer({
    env: { DATABASE_URL: await freshDatabase(), AFFRAY_HOST_KEY: "speak-friend-and-enter" },
  });
  const referee = await stage.open("laptop", url);
  await referee.tap(/^Play The ford/);
  await referee.sees("This server needs its host key");

  await referee.type(/^Host key/, "mellon");
  await referee.tap(/^Play The ford/);
  await referee.sees("That is not this server's host key");

  await referee.type(/^Host key/, "speak-friend-and-enter");
  await referee.page.reload();
  await referee.tap(/^Play The ford/);
  await referee.button("Start the fight").waitFor();
});
