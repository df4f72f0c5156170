import { api } from "@affray/protocol/client";
import { disposeAll, disposeLater } from "../testing/disposal.ts";
import { hasDeadlineBy, readHeads, readLogs, startCluster } from "./cluster.ts";
import { FAULTS, type FaultName, type Stage, schedule } from "./faults.ts";
import { digestOf, groupBy, History } from "./history.ts";
import { STYLES } from "./play.ts";
import { Random } from "./random.ts";
import { must, Table } from "./table.ts";
import { sleep, until, within } from "./waiting.ts";

export interface Plan {
  seed: string;
  fights: number;
  faults: number;
  kinds: readonly FaultName[];
  /** The `affray` command to run, if not this build's. */
  bin?: string;
  /** How long to wait for a recovery before giving the run up. */
  patienceMs: number;
  onProgress?(line: string): void;
}

const PLAY_BETWEEN_FAULTS_MS = 300;
const WARM_UP_LIMIT_MS = 30_000;

/** Plays fights under faults, and gives what happened. It judges nothing, and leaves nothing running. */
export async function run(plan: Plan): Promise<History> {
  try {
    const random = new Random(plan.seed);
    const stage = await setStage(plan, random.fork("tables"));
    await injectFaults(stage, plan, random);
    await recordEnding(stage, plan);
    return stage.history;
  } finally {
    await disposeAll();
  }
}

async function setStage({ bin, fights }: Plan, random: Random): Promise<Stage> {
  const cluster = await startCluster(bin);
  const history = new History();
  const nodes = cluster.nodes.map(({ server }) => server.url);
  const examples = must(await api({ url: random.pick(nodes) }).examples()).map(({ encounter }) => encounter);
  const rulesets = [...groupBy(examples, ({ ruleset }) => ruleset).values()];

  const tables: Table[] = [];
  disposeLater(async () => tables.map((table) => table.close()));
  for (let index = 0; index < fights; index++) {
    const encounter = random.pick(rulesets[index % rulesets.length] ?? []);
    const style = STYLES[index % STYLES.length] ?? "plain";
    const name = `table ${index + 1}`;
    tables.push(await Table.open({ name, encounter, style, nodes, history, random: random.fork(index) }));
  }
  const haveBegun = () => tables.every(({ bots }) => bots.every(({ connection }) => connection.state.head > 1));
  await until(haveBegun, WARM_UP_LIMIT_MS);
  return { ...cluster, tables, history };
}

async function injectFaults(stage: Stage, plan: Plan, random: Random): Promise<void> {
  let [struck, tried] = [0, 0];
  for (const names of schedule(plan.kinds, random.fork("schedule"))) {
    if (struck >= plan.faults || tried >= 2 * plan.faults) return;
    await sleep(PLAY_BETWEEN_FAULTS_MS);
    const since = Date.now();
    const hits = await Promise.all(names.map((name) => FAULTS[name].strike(stage, random.fork(tried++))));
    const faults = names.filter((_, index) => hits[index]);
    struck += faults.length;
    stage.history.record("healed", { since, faults });
    plan.onProgress?.(`${struck}/${plan.faults} ${faults.join(", ")}`);

    if (!(await recovers(stage, plan.patienceMs))) return;
    await recordCrashes(stage);
    for (const table of stage.tables) table.held = false;
  }
}

/** Waits for the commands and deadlines so far to be settled, and then for every screen to have every entry. */
async function recovers(stage: Stage, patienceMs: number): Promise<boolean> {
  const { tables } = stage;
  const now = Date.now();
  // The harness's own connection may be the last to come back from a crash.
  const isOverdue = () => hasDeadlineBy(stage, now).catch(() => true);
  const isSettled = async () => tables.every((table) => table.isDoneWith(now)) && !(await isOverdue());
  if (!(await until(isSettled, patienceMs))) return false;

  const heads = groupBy(await readHeads(stage), ({ group }) => group);
  const hasAll = ({ group, bots }: Table) =>
    heads.get(group)?.every(({ fight, seq }) => bots.every((bot) => bot.has(fight, seq)));
  return until(() => tables.every(hasAll), patienceMs);
}

async function recordCrashes({ nodes, history }: Stage): Promise<void> {
  for (const { server } of nodes) {
    const response = await fetch(`${server.url}/healthz`, { method: "HEAD" }).catch(() => undefined);
    if (!response?.ok) history.record("crashed", { node: server.url, how: server.output().slice(-2_000) });
  }
}

/** Stops the bots and the clocks, so that the screens and the logs can be compared at rest. */
async function recordEnding(stage: Stage, { patienceMs }: Plan): Promise<void> {
  const { tables, history } = stage;
  for (const table of tables) table.held = true;
  await until(() => tables.every((table) => table.isDoneWith(Date.now())), patienceMs);
  await within(patienceMs, Promise.all(tables.map((table) => table.stopClock())));
  await recovers(stage, patienceMs);

  for (const { screen, connection } of tables.flatMap(({ bots }) => bots)) {
    const { fight, view } = connection.state;
    history.record("shown", { screen, fight, digest: digestOf(view) });
  }
  for (const row of await readLogs(stage)) history.record("stored", row);
}
