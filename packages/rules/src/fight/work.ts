import { ok, type Result } from "@affray/protocol";
import { isFighting } from "../kit/fighter.ts";
import { NO_ORDER } from "../kit/orders.ts";
import { type Phrase, plain, say } from "../kit/phrase.ts";
import { Sight } from "../views/sight.ts";
import { sceneOf, sceneWithout, settledBoard } from "./board.ts";
import { reveal } from "./commands/secrets.ts";
import { ACCEPTED, Decision, type Verdict } from "./decision.ts";
import { diff } from "./diff.ts";
import type { Fight, RulingTask, Task, Work } from "./fight.ts";
import { haltOnChange } from "./keep-going.ts";
import { outOfSight } from "./roster.ts";
import { applyRuling } from "./rulings/index.ts";
import { orderToFollow, rememberOrders, reviewOrders } from "./standing-orders.ts";
import { Pause } from "./table-hand.ts";
import { Workbench } from "./workbench.ts";

/** Resolves the open step, as far as its first question. A hidden combatant that was given an order comes out. */
export function resolveStep(decision: Decision): void {
  const { fight } = decision;
  reveal(
    decision,
    outOfSight(fight).filter((id) => fight.orders[id]),
  );
  const work = workOn(decision, { type: "step" }, `step:${fight.step}`, `step:${fight.diceStep}`);
  work.checkpoint.label = work.checkpoint.publicLabel = work.heading;
  decision.announce({ type: "began", text: work.heading, step: fight.step });
  run(decision, work);
}

/** Makes a ruling, as far as its first question. One that had to wait is undone together with what it waited for. */
export function makeRuling(decision: Decision, task: RulingTask, waited = false): Verdict {
  const label = rehearse(decision, task);
  if (!label.ok) return label;
  const work = workOn(decision, task, task.scope, task.scope);
  const former = waited ? decision.fight.undo : null;
  const checkpoint = former
    ? { ...former, label: `${former.label}, and ${label.value}` }
    : { ...work.checkpoint, label: label.value };
  run(decision, { ...work, checkpoint });
  return ACCEPTED;
}

/** Tries a ruling on a copy of the fight. Gives its description for the referee, or the reason why it cannot be made. */
export function rehearse(decision: Decision, task: RulingTask): Result<string> {
  // The lowest dice will do, and they keep a refusal from hanging on the seed.
  const trial = new Decision(decision.fight, { ...decision.circumstances, dice: (_, sides) => sides.map(() => 1) });
  const label = applyRuling(Workbench.once(trial), task);
  return label.ok ? ok(new Sight(decision.fight, "referee").render(label.value)) : label;
}

/** Runs work from its top, with every answer so far, until it ends or must ask again. */
export function run(decision: Decision, work: Work): void {
  const { fight } = decision;
  const before = settledBoard(fight);
  const bench = new Workbench(decision, before, work);
  const questions = attempt(bench, work.task);

  const heard = decision.events.public.length;
  bench.commit(work.told);
  const seen = decision.events.public.length > heard || questions.length > 0;
  const checkpoint = { ...work.checkpoint, publicLabel: work.checkpoint.publicLabel ?? (seen ? "a ruling" : null) };

  if (questions.length > 0) {
    const { reports } = bench.hand;
    const answers = Object.fromEntries(bench.hand.answers);
    const rewind = diff(bench.board, before);
    fight.work = { ...work, rewind, answers, told: reports.length, runs: work.runs + 1, questions, checkpoint };
    return;
  }

  fight.work = null;
  fight.undo = checkpoint;
  if (work.task.type === "step") rememberOrders(fight, sceneWithout(fight, before, work.absent));
  haltOnChange(fight, before, work);
  if (work.task.type === "step") openStep(fight);
  reviewOrders(fight);
  makePendingRulings(decision);
}

export function openStep(fight: Fight): void {
  fight.step++;
  fight.diceStep = fight.step;
  fight.orders = {};
  fight.referee = "deciding";
}

function workOn(decision: Decision, task: Task, scope: string, diceScope: string): Work {
  const { fight, ruleset, circumstances } = decision;
  return {
    task,
    scope,
    diceScope,
    heading: fight.step > 0 ? ruleset.step(sceneOf(fight)).heading : "",
    absent: outOfSight(fight),
    rewind: [],
    answers: {},
    told: 0,
    runs: 0,
    questions: [],
    checkpoint: { seq: circumstances.seq - 1, orders: fight.orders, label: "", publicLabel: null },
  };
}

/** Gives the questions that stopped the task, or none if it ran to its end. */
function attempt(bench: Workbench, task: Task): Work["questions"] {
  try {
    if (task.type === "step") playStep(bench);
    else applyRuling(bench, task);
    return [];
  } catch (thrown) {
    if (thrown instanceof Pause) return thrown.questions;
    throw thrown;
  }
}

function playStep(bench: Workbench): void {
  const scene = bench.scene();
  const { fight } = bench.decision;
  const orders = new Map(
    scene.fighters.filter(isFighting).map((fighter) => [fighter.id, orderToFollow(fight, fighter, scene)]),
  );
  bench.ruleset.resolve(scene, ({ id }) => orders.get(id) ?? NO_ORDER);
  bench.board.round = scene.round;
  const lurkers = bench.board.fighters.filter(({ id }) => bench.absent.has(id));
  bench.among(lurkers, (some, offstage) => offstage.endConditions(some));
}

function makePendingRulings(decision: Decision): void {
  const { fight } = decision;
  const [next, ...rest] = fight.pending;
  if (!next) return;
  fight.pending = rest;
  const verdict = makeRuling(decision, next.task, true);
  if (verdict.ok) return;
  const dropped: Phrase = say`A waiting ruling (${plain(next.label)}) was dropped: ${plain(verdict.refusal.message)}`;
  decision.tell("Rulings", dropped, "referee");
  makePendingRulings(decision);
}
