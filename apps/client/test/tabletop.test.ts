import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { freshDatabase, launchChromium, startServer } from "@affray/infra/testing";
import { api } from "@affray/protocol/client";
import { expect, onTestFinished, test } from "vitest";
import { accepted, skirmish } from "./support/stage.ts";

const FILES = { "/examples/tabletop.html": "text/html", "/dist/library/client.js": "text/javascript" };

async function startTabletop() {
  const site = createServer(({ url }, response) => {
    if (!FILES[url]) return void response.writeHead(404).end();
    response.setHeader("content-type", FILES[url]).end(readFileSync(new URL(`../../..${url}`, import.meta.url)));
  });
  onTestFinished(() => void site.close());
  await once(site.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${site.address().port}`;
}

test("the example tabletop follows a fight from a listed origin, and is kept out from any other", async () => {
  const [listed, other, browser] = await Promise.all([startTabletop(), startTabletop(), launchChromium()]);
  const { url } = await startServer({ env: { DATABASE_URL: await freshDatabase() }, args: ["--cors-origins", listed] });
  const { id, tokens } = accepted(await api({ url }).createFight(skirmish(2)));
  const page = await browser.newPage();
  async function showFrom(origin, token) {
    await page.goto(`${origin}/examples/tabletop.html`);
    await page.getByLabel("Watch link").fill(`${url}/#/fights/${id}?token=${token}`);
    await page.getByRole("button").click();
  }

  await showFrom(other, tokens.spectator);
  await page.getByText("AFFRAY_CORS_ORIGINS").waitFor();
  await showFrom(listed, tokens.referee);
  await page.getByText("would show secrets").waitFor();

  await showFrom(listed, tokens.spectator);
  const names = () => page.getByRole("listitem").allTextContents();
  await expect.poll(names).toEqual(["Aldric", "Berta"]);
  accepted(await api({ url, token: tokens.referee }).command(id, { type: "start" }));
  await expect.poll(names).toEqual(["Aldric", "Berta", "Goblin 1", "Goblin 2"]);
  await page.frameLocator("iframe").getByText("Goblin 2").first().waitFor();
});
