import { audienceOf, type Encounter, type Line, type Result } from "@affray/protocol";
import { api } from "@affray/protocol/client";
import { Bot } from "./bot.ts";
import type { History } from "./history.ts";
import { playing, refereeing, type Style, type Tactic } from "./play.ts";
import type { Random } from "./random.ts";
import { sleep } from "./waiting.ts";

/** Long enough to pass two snapshots, and short enough for hand-overs to meet faults. */
const LONGEST_FIGHT = 150;
const THINKING_MS = [150, 650] as const;

interface Plan {
  name: string;
  encounter: Encounter;
  style: Style;
  nodes: readonly string[];
  history: History;
  random: Random;
}

type Tokens = Record<"referee" | "ann" | "bob" | "spectator", string>;

export function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`The run could not be set up: ${result.refusal.message}`);
  return result.value;
}

/** A referee, two players and a spectator, who play one fight after another. */
export class Table {
  /** The id of its first fight. */
  readonly group: string;
  readonly style: Style;
  readonly referee: Bot;
  readonly spectator: Bot;
  readonly bots: Bot[] = [];
  /** While true, nobody begins anything. */
  held = false;
  readonly #plan: Plan;
  readonly #tokens: Tokens;
  /** When each bot that is waiting for an answer began to. */
  readonly #busySince = new Map<Bot, number>();

  static async open(plan: Plan): Promise<Table> {
    const url = plan.random.pick(plan.nodes);
    // The party outlives the run. At some tables the foes are as tough, so that their logs grow long.
    const isLong = plan.random.oneIn(2);
    const combatants = plan.encounter.combatants.map((line) => (line.player || isLong ? { ...line, hp: 5_000 } : line));
    const encounter = { ...plan.encounter, combatants };
    const { id, tokens } = must(await api({ url }).createFight(encounter));
    const sit = async (name: string) => must(await api({ url, token: tokens.invite }).takeSeat(id, name)).token;
    return new Table({ ...plan, encounter }, id, { ...tokens, ann: await sit("Ann"), bob: await sit("Bob") });
  }

  private constructor(plan: Plan, group: string, tokens: Tokens) {
    this.group = group;
    this.style = plan.style;
    this.#plan = plan;
    this.#tokens = tokens;
    this.referee = this.#seat("referee", refereeing);
    this.#seat("ann", playing({ idle: false }));
    this.#seat("bob", playing({ idle: plan.style === "deadlines" }));
    this.spectator = this.#seat("spectator");
  }

  /** Whether all that was begun by then has been answered. */
  isDoneWith(time: number): boolean {
    return [...this.#busySince.values()].every((since) => since > time);
  }

  /** A fight that has ended refuses, and needs nothing: its successor has not been started. */
  async stopClock(): Promise<void> {
    if (this.style === "deadlines") await this.referee.connection.send({ type: "pace", paused: true });
  }

  close(): void {
    for (const { connection } of this.bots) connection.close();
  }

  #seat(name: keyof Tokens, tactic?: Tactic): Bot {
    const { nodes, history, random } = this.#plan;
    const [screen, group] = [`${this.#plan.name} ${name}`, this.group];
    const token = this.#tokens[name];
    const bot = new Bot({ screen, fight: group, token, nodes, history, random: random.fork(`${name}'s nodes`) });
    const stopWaiting = bot.connection.subscribe(({ seat }) => {
      if (!seat) return;
      history.record("seated", { screen, group, seat: seat.id, audience: audienceOf(seat.role) });
      stopWaiting();
    });
    this.bots.push(bot);
    if (tactic) void this.#play(bot, tactic, random.fork(name));
    return bot;
  }

  async #play(bot: Bot, tactic: Tactic, random: Random): Promise<void> {
    for (let turn = 1; bot.connection.state.status !== "closed"; turn++) {
      await sleep(random.between(...THINKING_MS));
      const { fight, head, view, prompt } = bot.connection.state;
      if (this.held || !view || !prompt || view.phase === "ended") continue;

      this.#busySince.set(bot, Date.now());
      const isOver = view.phase !== "lobby" && (!view.foesInSight || head > LONGEST_FIGHT);
      if (isOver && bot === this.referee) await this.#handOver(fight, random);
      else {
        const chat = random.oneIn(10) && ({ type: "say", text: `${bot.screen}, turn ${turn}` } as const);
        const command = chat || tactic({ view, prompt, style: this.style, random });
        if (command) await bot.connection.send(command);
      }
      this.#busySince.delete(bot);
    }
  }

  /** If this fails, the referee's next turn tries again. */
  async #handOver(fight: string, random: Random): Promise<void> {
    const { combatants } = this.#plan.encounter;
    const isFoe = (line: Line) => !combatants.some(({ player, side }) => player && side === line.side);
    const server = api({ url: random.pick(this.#plan.nodes), token: this.#tokens.referee, timeoutMs: 3_000 });
    await server.nextFight(fight, { combatants: combatants.filter(isFoe) });
  }
}
