import { verifyLog } from "@affray/protocol/verify";
import { beforeAll, describe, expect, test } from "vitest";
import { affray } from "../support/command.ts";
import { exported, parseLines, restoreOn } from "../support/exports.ts";
import { type Node, startNode } from "../support/nodes.ts";
import { eventsOf, fold } from "../support/socket.ts";
import { filesIn, foldersOf } from "./stored.ts";

let node: Node;

beforeAll(async () => {
  node = await startNode();
});

const verify = (text, earlierSeeds = []) => verifyLog(text.split("\n"), earlierSeeds);
const fightersIn = ({ combatants }) => combatants.map(({ id, name, hp, status }) => ({ id, name, hp, status }));

/** Answers whatever is asked, with the server's dice, until the next step opens. */
async function playStep(fight) {
  const { step, phase } = (await fight.get()).view;
  if (phase === "orders") await fight.do({ type: "resolve", step });
  for (let prompt = await fight.get("/prompt"); prompt.step === step; prompt = await fight.get("/prompt")) {
    await fight.do({ type: "answer", question: prompt.questions[0].id });
  }
}

describe.each(foldersOf("release"))("the exports of %s", (release) => {
  const all = filesIn(`${release}/exports`).map((stored) => {
    const [header, ...entries] = parseLines(stored.text);
    return { ...stored, header, entries, view: fold(entries) };
  });
  const ended = all.filter(({ view }) => view.phase === "ended");
  const live = all.filter(({ view }) => view.phase !== "ended");
  const isWhole = ({ header }) => header.audience === "referee";

  /** Restores a whole export, and checks that both audiences have their history and their view back. */
  async function restore({ text, entries, view }) {
    const { status, body, fight } = await restoreOn(node, text);
    expect({ status, body }).toMatchObject({ status: 201 });
    for (const [column, token] of Object.entries({
      events: fight.tokens.referee,
      publicEvents: fight.tokens.spectator,
    })) {
      const history = entries.map((entry) => ({ seq: entry.seq, at: entry.at, events: entry[column] }));
      expect((await fight.log(token)).slice(0, history.length)).toEqual(history);
      const now = (await fight.get("", token)).view;
      expect(now).toMatchObject({ phase: view.phase, step: view.step, round: view.round });
      expect(fightersIn(now)).toEqual(fightersIn(fold(history)));
    }
    return fight;
  }

  test.each(ended)("$file passes `affray verify`", async ({ path }) => {
    const { code, stdout } = await affray("verify", path);
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/^Verified\..*found right: [1-9]/s) });
  });

  test.each(live)("$file is whole as far as it goes, and waits for its seed", async ({ text }) => {
    expect(await verify(text)).toMatchObject({ outcome: "not_ended" });
  });

  test.each(ended.filter(isWhole))("$file is restored, and verifies again", async (stored) => {
    const fight = await restore(stored);
    for (const query of ["", "?as=referee"]) {
      expect(await verify(await exported(fight, query))).toMatchObject({ outcome: "verified" });
    }
  });

  test.each(live.filter(isWhole))("$file is restored, played on, undone to its start and verified", async (stored) => {
    const fight = await restore(stored);
    for (let step = 0; step < 3; step++) await playStep(fight);
    const added = (await fight.log()).slice(stored.entries.length);
    expect(eventsOf(added, "began").length).toBeGreaterThanOrEqual(2);

    while ((await fight.get()).view.undo) await fight.do({ type: "undo" });
    expect(fightersIn((await fight.get()).view)).toEqual(fightersIn(fold(stored.entries.slice(0, 1))));
    await playStep(fight);
    await fight.do({ type: "end" });

    // The original's seed is known where its end was exported too. The other fights were played with real dice.
    const seeds = ended.filter(({ header }) => header.fight === stored.header.fight).map(({ view }) => view.seed);
    for (const query of ["", "?as=referee"]) {
      expect(await verify(await exported(fight, query), seeds)).toMatchObject({ outcome: "verified" });
    }
  });
});
