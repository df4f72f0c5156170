import { listRulesets, RULESETS } from "@affray/rules";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { everyCommand, spotsIn } from "../support/commands.ts";
import { exported, restoreOn } from "../support/exports.ts";
import { Fight, SKIRMISH, say, startedFight } from "../support/fight.ts";
import { http, type Node, startNode } from "../support/nodes.ts";
import { fold, range, Socket } from "../support/socket.ts";

let node: Node;
beforeAll(async () => {
  node = await startNode();
});

const OUR_FAULT = /^(internal|rules_failed|unavailable)$/;
const FREE_TEXT = /\/(name|alias|side|text|note|notes)$/;
const quoted = (text) => JSON.stringify(text).slice(1, -1);

/** Another fight, whose entries share their batches with whatever `work` sends. */
async function besideANeighbour(work) {
  const neighbour = await (await Fight.create(node)).join();
  await work((send) => Promise.all([send, neighbour.do(say("Next door"))]).then(([answer]) => answer));
}

/** What the store holds folds to what the node holds. */
async function expectLogToHoldView(fight) {
  for (const token of [fight.tokens.referee, fight.tokens.spectator]) {
    expect(fold(await fight.log(token))).toEqual((await fight.get("", token)).view);
  }
}

describe.each([
  ["NUL and half a surrogate pair", "a\u0000b\ud83dc"],
  ["__proto__", "__proto__"],
  ["constructor", "constructor"],
])("%s", (_, text) => {
  test("in any field of any command is stored whole or refused, and harms no neighbour", () =>
    besideANeighbour(async (together) => {
      const { fight, combatant, ...seats } = await startedFight(node);
      const stored = [];
      for (const { roles, command } of everyCommand(combatant)) {
        for (const { path, value, swap } of spotsIn(command)) {
          if (typeof value !== "string" || path.startsWith("/type")) continue;
          const socket = seats[roles[0]];
          const where = command.type + path;
          const frame = { type: "command", id: `${text} ${where}`, command: swap(text) };
          const { code = "", seq } = await together(socket.ask(frame));
          expect([where, code]).toEqual([where, expect.not.stringMatching(OUR_FAULT)]);
          if (seq && FREE_TEXT.test(path)) stored.push({ where, seq });
        }
      }
      await fight.do({ type: "resolve" });

      const log = await fight.log();
      expect(stored.length).toBeGreaterThanOrEqual(14);
      expect(stored.filter(({ seq }) => !JSON.stringify(log[seq - 1]).includes(quoted(text)))).toEqual([]);
      await expectLogToHoldView(fight);
    }));

  test.each(listRulesets(RULESETS))(
    "as every name in a $id fight is played, tried, carried on and restored",
    async ({ id }) => {
      const [{ id: from }] = (await http(node, "GET", `/v1/rulesets/${id}`)).body.bestiary;
      const named = { from, name: text, side: text, hp: 900 };
      const combatants = [
        { ...named, player: true },
        { ...named, side: "foes", alias: text, count: 2 },
      ];
      const encounter = { ruleset: id, title: text, combatants };
      const fight = await Fight.create(node, encounter);
      const { token } = await fight.takeSeat(text);
      const [{ id: combatant }] = (await fight.get("", token)).view.combatants;
      await fight.do({ type: "claim", combatant }, token);
      for (const type of ["start", "resolve", "resolve", "undo", "resolve"]) await fight.do({ type });
      await expectLogToHoldView(fight);

      const restored = await restoreOn(node, await exported(fight, "?as=referee"));
      expect(restored.status).toBe(201);
      for (const each of [fight, restored.fight, await fight.next({ title: text })]) {
        const { view } = await each.get("", each.tokens.spectator);
        expect([view.title, view.combatants[0].name, view.combatants[0].side]).toEqual([text, text, text]);
      }
      expect((await fight.get("/seats")).at(-1).name).toBe(text);
    },
  );

  test("as a side in a trial has its own result", async () => {
    const combatants = SKIRMISH.combatants.map((line) => ({ ...line, hp: 5, side: line.player ? text : "orks" }));
    const { body } = await http(node, "POST", "/v1/trials", undefined, {
      ...SKIRMISH,
      combatants,
      runs: 2,
      seed: text,
    });
    expect(Object.keys(body.sides)).toEqual([text, "orks"]);
  });
});

describe("seeded malformed frames", () => {
  const seed = Number(process.env.PROPERTY_SEED ?? 4747);
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: "binary" }),
    fc.constantFrom(-1, 0, 0.5, 2 ** 31, 2 ** 53, 1e308, "", "toString", "999d9999", [], {}, null, undefined),
  );

  /** A good message with one part swapped or a piece of its text cut out, or no message at all. */
  function framesLike(messages, numRuns) {
    const swapped = fc.tuple(fc.constantFrom(...messages.flatMap((message) => spotsIn(message))), junk);
    const cut = fc.tuple(fc.constantFrom(...messages.map((message) => JSON.stringify(message))), fc.nat(90), fc.nat(9));
    const frames = fc.oneof(
      { weight: 6, arbitrary: swapped.map(([{ swap }, other]) => JSON.stringify(swap(other)) ?? "") },
      { weight: 1, arbitrary: cut.map(([text, at, length]) => text.slice(0, at) + text.slice(at + length + 1)) },
      { weight: 1, arbitrary: fc.oneof(fc.string({ unit: "binary" }), fc.uint8Array()) },
    );
    return fc.sample(fc.noBias(frames), { seed, numRuns });
  }

  test.each(["referee", "player"])("from a %s each get one answer, and the fight plays on", async (role) => {
    const { fight, combatant, ...seats } = await startedFight(node);
    const messages = everyCommand(combatant)
      .filter(({ roles, command }) => roles.includes(role) && command.type !== "end")
      .map(({ command }) => ({ type: "command", id: "ID", command }));
    const socket = seats[role];
    const frames = framesLike(messages, 800);
    // A repeated id would get its first answer, and never reach the rules.
    for (const [index, frame] of frames.entries()) socket.ws.send(frame.replace?.('"ID"', `"${index}"`) ?? frame);

    await socket.do(say("Still here"), "last");
    const answers = socket.messages.filter(({ type }) => /^(accepted|refused|error)$/.test(type));
    expect(answers).toHaveLength(frames.length + 1);
    expect(answers.filter(({ code }) => OUR_FAULT.test(code))).toEqual([]);
    expect(answers.map(({ code }) => code)).toEqual(expect.arrayContaining(["bad_json", "invalid", "not_found"]));
    await expectLogToHoldView(fight);
    await fight.do({ type: "end" });
  });

  test("in place of a hello let in nobody who lacks the token", async () => {
    const fight = await Fight.create(node);
    const hello = { type: "hello", protocol: 1, token: fight.tokens.spectator, after: 1, at: 1 };
    for (const frame of framesLike([hello], 80)) {
      const socket = await Socket.open(node, fight.id);
      const reply = new Promise((resolve) => socket.ws.once("message", resolve));
      socket.ws.send(frame);
      const { type, code = "" } = JSON.parse(await reply);
      expect(code).not.toMatch(OUR_FAULT);
      if (!String(frame).includes(hello.token)) expect(type).toBe("error");
    }
  });

  test("a text frame that is not UTF-8 closes its own socket alone", async () => {
    const { player, referee } = await startedFight(node);
    player.ws.send(Buffer.from(range(0xf8, 0xff)), { binary: false });
    expect(await player.closed()).toBe(1007);
    await referee.do(say("Still here"));
  });
});
