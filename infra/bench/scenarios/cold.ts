import { atMost, type Findings, medians } from "../figures.ts";
import type { Ticket } from "../load/dialects.ts";
import { Screen } from "../load/screen.ts";
import { inParallel, inTurn, timed } from "../load/timing.ts";
import { Affray, startStores } from "../servers/affray.ts";

const RUNS = 5;
const WARM_UP_FIGHTS = 20;
const BURST = 100;

/** The first join and the first command of a fight that the node does not hold, with a short log and a long one. */
export async function cold(): Promise<Findings> {
  const stores = await startStores();
  const author = await Affray.start(stores);
  async function fightOf(entries: number): Promise<Ticket> {
    const referee = await Screen.join((await author.openRoom()).referee);
    const lacking = () => entries - referee.start - referee.sent;
    while (lacking() > 0) await referee.burst(Math.min(lacking(), BURST));
    return referee.ticket;
  }
  const [short, long] = await Promise.all([fightOf(1_000), fightOf(10_000)]);
  const others = await inParallel(WARM_UP_FIGHTS, WARM_UP_FIGHTS, () => fightOf(100));
  await author.stop();

  /** On a new node, whose code other fights have warmed. */
  async function timeBoth(touch: (node: Affray, ticket: Ticket) => Promise<unknown>) {
    const node = await Affray.start(stores);
    for (const ticket of others) await touch(node, ticket);
    const times = { short: await timed(() => touch(node, short)), long: await timed(() => touch(node, long)) };
    await node.stop();
    return times;
  }
  const joins = medians(await inTurn(RUNS, () => timeBoth((node, ticket) => Screen.join(node.reissue(ticket)))));
  const commands = medians(
    await inTurn(RUNS, (run) => timeBoth((node, ticket) => node.command(ticket, `cold-${run}`, { type: "resolve" }))),
  );

  const spread = ({ short, long }: typeof joins) => Math.max(short / long, long / short);
  return {
    figures: {
      "1,000 entries": { joinMs: joins.short, commandMs: commands.short },
      "10,000 entries": { joinMs: joins.long, commandMs: commands.long },
    },
    targets: [
      atMost(1.5, "the slower cold join, to the faster", spread(joins)),
      atMost(1.5, "the slower cold command, to the faster", spread(commands)),
    ],
  };
}
