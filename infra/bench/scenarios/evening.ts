import { atMost, compare, type Findings, RUN_MS, ratio } from "../figures.ts";
import { Screen } from "../load/screen.ts";
import { inParallel, inTurn, now, until } from "../load/timing.ts";
import { Affray, startStores } from "../servers/affray.ts";
import { ordinaryFight } from "../servers/encounter.ts";
import { buildRelease, RELEASE } from "../servers/release.ts";

const TABLES = 25;
const PLAYERS = 4;
/** At each table. That makes 10,500 commands, after which V8 has compiled the hot code. */
const WARM_UP_ROUNDS = 70;

/** What ordinary tables do all evening, on today's server and on the release. */
export async function evening(): Promise<Findings> {
  const builds = { affray: undefined, [RELEASE]: buildRelease() };
  const subjects = new Map<string, () => ReturnType<typeof play>>();
  for (const [name, bin] of Object.entries(builds)) {
    const node = await Affray.start(await startStores(), { bin });
    const tables = await inParallel(TABLES, 5, () => EveningTable.seat(node));
    await Promise.all(tables.map((table) => inTurn(WARM_UP_ROUNDS, () => table.playRound())));
    subjects.set(name, () => play(node, tables));
  }
  const figures = await compare(subjects, { runs: 7 });
  const cpu = ratio(figures, "cpuMicrosPerCommand", "affray", RELEASE);
  return { figures, targets: [atMost(0.55, `CPU a command, to ${RELEASE}'s`, cpu)] };
}

async function play({ meter }: Affray, tables: EveningTable[]) {
  const sent = () => tables.reduce((sum, { commands }) => sum + commands, 0);
  const [sentBefore, cpuBefore, start] = [sent(), await meter.cpuMicros(), now()];
  await Promise.all(
    tables.map(async (table) => {
      while (now() < start + RUN_MS) await table.playRound();
      await table.delivered();
    }),
  );
  const commands = sent() - sentBefore;
  return {
    commandsPerSecond: (1000 * commands) / (now() - start),
    cpuMicrosPerCommand: ((await meter.cpuMicros()) - cpuBefore) / commands,
  };
}

/** A referee, four players and a television, with one command in flight. */
export class EveningTable {
  #step = 1;

  static async seat(node: Affray): Promise<EveningTable> {
    const { referee, players, spectator } = await node.openRoom(ordinaryFight(), PLAYERS);
    const { combatants } = await node.view(referee);
    const seated = players.map(async (ticket, index) => ({
      screen: await Screen.join(ticket),
      combatant: combatants[index]?.id,
    }));
    return new EveningTable(await Screen.join(referee), await Promise.all(seated), await Screen.join(spectator));
  }

  private constructor(
    readonly referee: Screen,
    readonly players: { screen: Screen; combatant: string | undefined }[],
    readonly television: Screen,
  ) {}

  get commands(): number {
    return this.#screens.reduce((sum, { sent }) => sum + sent, 0);
  }

  /** Four orders, a remark and the resolution. */
  async playRound(send = (screen: Screen, command: object) => screen.command(command)): Promise<void> {
    const step = this.#step++;
    for (const { screen, combatant } of this.players) {
      await send(screen, { type: "order", step, combatant, action: "attack" });
    }
    await send(this.referee, { type: "say", text: "The orcs hold the line." });
    await send(this.referee, { type: "resolve", step });
  }

  async delivered(): Promise<void> {
    await until("a table's screens", () => this.#screens.every(({ seen }) => seen === this.commands));
  }

  get #screens(): Screen[] {
    return [this.referee, this.television, ...this.players.map(({ screen }) => screen)];
  }
}
