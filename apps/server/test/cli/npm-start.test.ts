import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort, freshDatabase, temporaryFolder } from "@affray/infra/testing";
import { expect, onTestFinished, test } from "vitest";
import { VALUE_FLAGS } from "../../../../infra/setup/flags.js";
import { affray, fileOf, inRoot, oneLine, run } from "../support/command.ts";

/** The build is fresh, and other tests are using it, so the set-up scripts are told to leave it alone. */
const options = (settings = {}) => ({
  cwd: inRoot(""),
  env: {
    PATH: process.env.PATH,
    HOME: temporaryFolder(),
    npm_config_update_notifier: "false",
    AFFRAY_SETTING_UP: "1",
    ...settings,
  },
});

async function greetingOf(...args) {
  const settings = { DATABASE_URL: await freshDatabase(), PORT: "0" };
  const npm = spawn("npm", ["--silent", ...args], { ...options(settings), detached: true });
  onTestFinished(() => void process.kill(-npm.pid, "SIGKILL"));
  return String(await once(npm.stdout, "data"));
}

test.each([
  "run lan",
  "start -- --lan",
  // What is left of the last in PowerShell.
  "start --lan",
])("npm %s lets phones in", async (line) => {
  expect(await greetingOf(...line.split(" "))).toMatch(/Phones on this network can open|on no network/);
});

test("npm start alone does not, and says how to", async () => {
  expect(await greetingOf("start")).toMatch(/^Affray is listening on \S+\nTo let phones .*`npm run lan`.*\n$/);
});

test("what an .npmrc says is not taken for a flag", async () => {
  expect(await greetingOf("start", `--userconfig=${fileOf("long=true\nall=true\n")}`)).toContain("To let phones");
});

test("the values of flags that npm took for its own are found", async () => {
  const port = await freePort();
  const greeting = await greetingOf("start", "--lan", "--public-url=http://table.example", "--port", `${port}`);
  expect(greeting).toContain(`:${port}\nPhones on this network can open http://table.example\n`);
});

test("values that cannot be matched with their flags are one clear line", async () => {
  const result = await run("npm", ["--silent", "start", "--port", "0", "--log-level", "warn"], options());
  expect(result).toEqual({ code: 2, ...oneLine("--port=VALUE") });
});

test("every flag that takes a value is looked for", async () => {
  const { stdout } = await affray("serve", "--help");
  expect(VALUE_FLAGS).toEqual(stdout.match(/(?<=^ {2})--[a-z-]+(?= <)/gm));
});
