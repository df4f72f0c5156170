import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describeRuleset, listRulesets, RULESETS } from "@affray/rules";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { inRoot } from "../support/command.ts";
import { exported, foughtOn, parseLines, playRounds } from "../support/exports.ts";
import { Fight, say } from "../support/fight.ts";
import { type Node, startNode } from "../support/nodes.ts";
import { eventsOf } from "../support/socket.ts";

let node: Node;
beforeAll(async () => {
  node = await startNode({ AFFRAY_RATE_LIMITS: "off" });
});

function start(example, link) {
  const child = spawn(process.execPath, [inRoot(`examples/${example}`), link]);
  onTestFinished(() => void child.kill());
  const program = { stdout: "", stderr: "", exit: once(child, "close").then(([code]) => code) };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (program[name] += text));
  return program;
}

const sourceOf = (example) => readFileSync(inRoot(`examples/${example}`), "utf8");

test("the bot is under 60 lines, and the spectator imports nothing of ours", () => {
  expect(sourceOf("bot.js").trimEnd().split("\n").length).toBeLessThan(60);
  expect(sourceOf("spectator.js").match(/(?<=from ").*(?=")/g)).toEqual(["ws"]);
});

test.each(listRulesets(RULESETS))("the bot plays $id, giving orders and answering questions", async ({ id }) => {
  const { bestiary } = describeRuleset(RULESETS, id).value;
  const from = (bestiary.find((beast) => /^or[ck]/.test(beast.id)) ?? bestiary[0]).id;
  const combatants = [
    { from, side: "party", player: true, count: 2, hp: 900 },
    { from, side: "foes", count: 2, hp: 900 },
  ];
  const fight = await Fight.create(node, { ruleset: id, combatants });
  const referee = await fight.join();
  const bot = start("bot.js", `${node.url}/#/join/${fight.id}?token=${fight.tokens.invite}`);
  await expect.poll(() => bot.stdout).toContain("claim: accepted");
  await referee.do({ type: "pace", waitFor: "players", secondsPerStep: 0 });
  await referee.do({ type: "start" });

  await expect.poll(() => referee.view.step).toBeGreaterThan(8);
  await expect.poll(() => eventsOf(referee.entries, "rolled").some(({ real }) => real)).toBe(true);
  expect(bot.stdout).toContain("order: accepted");
  expect(bot.stdout).not.toMatch(/illegal|invalid|forbidden/);
  expect(referee.view.combatants.filter(({ seat }) => seat)).toHaveLength(1);
  await referee.do({ type: "end" });
  expect([await bot.exit, bot.stderr]).toEqual([0, ""]);
});

test("the spectator prints each sentence once, through a restart and into the next fight", async () => {
  const fight = await foughtOn(node);
  const spectator = start("spectator.js", `${node.url}/#/fights/${fight.id}?token=${fight.tokens.spectator}`);
  await fight.do(say("Hold\x1b[2J"));
  await expect.poll(() => spectator.stdout).toContain("Referee: Hold [2J");
  await node.restart();
  await playRounds(fight, 2);
  const next = await fight.next({ title: "The morning after" });
  await next.do({ type: "end" });
  expect(await spectator.exit).toBe(0);

  const entries = [...parseLines(await exported(fight)).slice(1), ...parseLines(await exported(next)).slice(1)];
  const told = entries.flatMap(({ events }) => events).filter(({ text }) => text);
  const printed = told.map(({ type, text }) => expect.stringContaining(type === "said" ? "Hold" : text));
  expect(spectator.stdout.split("\n").filter(Boolean)).toEqual(printed);
});

test("both say why a wrong token fails, and stop", async () => {
  const { id } = await Fight.create(node);
  for (const [example, page] of Object.entries({ "bot.js": "join", "spectator.js": "fights" })) {
    const program = start(example, `${node.url}/#/${page}/${id}?token=wrong`);
    expect([await program.exit, program.stderr]).toEqual([1, expect.stringContaining("does not open")]);
  }
});
