import { api, connect } from "@affray/protocol/client";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { ROOT } from "../../setup/steps.js";
import { Daemon } from "../../testing/daemon.ts";
import { freePort, startServer, temporaryFolder } from "../../testing/index.ts";

test("the client library rides out a server that is killed and restarted", async () => {
  const server = await startServer();
  const combatants = ["left", "right"].map((side) => ({ from: "goblin", side }));
  const { id, tokens } = (await api(server).createFight({ ruleset: "holmes", combatants })).value;
  const referee = connect({ url: server.url, fight: id, token: tokens.referee, after: 0, WebSocket });
  onTestFinished(() => referee.close());
  const heard = [];
  referee.onEntries((entries) => heard.push(...entries));
  await referee.send({ type: "start" });

  await server.kill();
  const answer = referee.send({ type: "say", text: "Is anyone there?" });
  await server.restart();
  expect(await answer).toMatchObject({ type: "accepted", seq: 3 });

  await expect.poll(() => referee.state.head).toBe(3);
  const http = api({ url: server.url, token: tokens.referee });
  expect(heard).toEqual((await http.log(id)).value.entries);
  expect(referee.state.view).toEqual((await http.fight(id)).value.view);
});

test("a server that cannot start fails with what it printed", async () => {
  await expect(startServer({ args: ["--no-such-flag"] })).rejects.toThrow("unknown option");
});

test("the start script passes its flags on, serves the page, and stops on SIGTERM", async () => {
  const port = await freePort();
  const script = new Daemon();
  const [url] = await script.start({
    command: process.execPath,
    args: ["infra/setup/start.js", "--", "--port", `${port}`, "--data", temporaryFolder()],
    // The guard skips the install, which must not rearrange `node_modules` under the other tests.
    options: { cwd: ROOT, env: { AFFRAY_SETTING_UP: "1" } },
    ready: new RegExp(`http://127.0.0.1:${port}`),
    readyOn: "stdout",
    killSignal: "SIGKILL",
  });
  expect(await (await fetch(url)).text()).toContain("<title>Affray");
  expect(await script.end("SIGTERM")).toBe(0);
});
