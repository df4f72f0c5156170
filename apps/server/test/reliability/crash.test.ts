import { type Server, startServer } from "@affray/infra/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { Fight, say } from "../support/fight.ts";
import { STORES } from "../support/nodes.ts";
import { eventsOf, range } from "../support/socket.ts";

describe.each(STORES)("on $store", ({ settings }) => {
  let node: Server;
  beforeAll(async () => {
    node = await startServer({ env: await settings() });
  });

  test.each(["kill", "stop"])("%s in a flood loses nothing shown or accepted, and doubles nothing", async (ending) => {
    const fight = await Fight.create(node);
    await fight.do({ type: "start" });
    const commands = range(1, 150).map((n) => ({ id: `${n}`, command: n % 10 ? say(`${n}`) : { type: "resolve" } }));
    const before = await fight.join(fight.tokens.referee, { after: 0 });
    await commands.map(({ id, command }) => before.command(command, id))[20];
    await node[ending]();
    await before.closed();
    await node.restart();

    expect((await fight.log()).slice(0, before.head)).toEqual(before.entries);
    const after = await fight.join(fight.tokens.referee, { after: before.head, at: before.entries.at(-1).at });
    const answers = await Promise.all(commands.map(({ id, command }) => after.command(command, id)));
    expect(answers.map(({ seq }) => seq)).toEqual(range(3, 152));
    expect(answers).toEqual(expect.arrayContaining(before.all("accepted")));
    expect([...before.entries, ...after.entries]).toEqual(await fight.log());
  });

  test("a half-answered round of real dice survives kill -9", async () => {
    const fight = await Fight.create(node);
    const players = [await fight.playerOf("Brenna"), await fight.playerOf("Dorn")];
    for (const { token } of players) await fight.do({ type: "policy", realDice: true }, token);
    const referee = await fight.join();
    await referee.do({ type: "start" });
    while (referee.view.phase === "orders") await referee.do({ type: "resolve" });
    const [brennas, dorns] = players.map(({ seat }) =>
      referee.prompt.questions.find((asked) => asked.seat === seat.id),
    );
    await fight.do({ type: "answer", question: brennas.id, faces: [2, 3, 4] }, players[0].token);
    const halfAnswered = await fight.get();

    await node.restart();
    expect(await fight.get()).toEqual(halfAnswered);
    expect((await fight.join(players[0].token)).prompt.questions).not.toContainEqual(brennas);
    const dorn = await fight.join(players[1].token, { after: 0 });
    expect(dorn.prompt.questions).toEqual([dorns]);
    await dorn.do({ type: "answer", question: dorns.id, faces: [1, 3, 5] });
    expect(eventsOf(dorn.entries, "rolled").filter(({ real }) => real)).toMatchObject([
      { by: players[0].combatant, faces: [2, 3, 4] },
      { by: players[1].combatant, faces: [1, 3, 5] },
    ]);
  });

  test("a deadline that passed while the server was down fires with nobody asking", async () => {
    const fight = await Fight.create(node);
    await fight.playerOf("Brenna");
    await fight.do({ type: "pace", deadlineSeconds: 1 });
    await fight.do({ type: "start" });
    await node.kill();
    const killedAt = Date.now();
    await node.restart();

    // Any request for the fight would load it, so only the metrics are watched.
    const fired = /affray_command_seconds_count{outcome="accepted"} [1-9]/;
    await expect.poll(async () => (await fetch(`${node.url}/metrics`)).text()).toMatch(fired);
    await fight.do({ type: "pace", paused: true });
    const log = await fight.log();
    expect(eventsOf(log, "began").map(({ step }) => step)).toEqual(range(1, (await fight.get()).view.step - 1));
    expect(
      eventsOf(
        log.filter(({ at }) => at > killedAt),
        "began",
      ),
    ).not.toEqual([]);
  });

  test("undo on a cold node restores the round before, again and again", async () => {
    const fight = await Fight.create(node);
    const referee = await fight.join();
    await referee.do({ type: "start" });
    const history = [];
    for (const _ of range(1, 3)) {
      history.push(referee.view);
      await referee.do({ type: "resolve" });
      await fight.chatter(40);
    }
    const expectUndone = async (socket) => {
      const { combatants, round } = history.pop();
      await socket.do({ type: "undo", step: socket.view.step });
      expect([socket.view.combatants, socket.view.round]).toEqual([combatants, round]);
    };

    await expectUndone(referee);
    await node.restart();
    const back = await fight.join();
    await expectUndone(back);
    await expectUndone(back);
    expect(await back.command({ type: "undo" })).toMatchObject({ type: "refused" });
    expect(back.view).toEqual((await fight.get()).view);
  });
});
