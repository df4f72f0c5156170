import { openFight, RULESETS } from "@affray/rules";
import postgres from "postgres";
import { ann, bo, referee, watcher } from "../../../../packages/rules/test/support/table.ts";
import { storedEntryOf } from "../../src/fights/fold.ts";
import { hashOfToken } from "../../src/fights/tokens.ts";
import { Fights } from "../../src/store/fights.ts";
import { Fight } from "./fight.ts";

/** What the public gets of one fight, byte for byte but for the times. Twins differ only in their `encounter`. */
export class Twin {
  #bodies = [];
  #sent = 0;

  /** Puts the fight straight into the node's database, which alone lets a test choose its ids, tokens and seed. */
  static async plant(node, { id, seed, encounter }) {
    const sql = postgres(node.env.DATABASE_URL, { max: 1 });
    const opened = openFight(RULESETS, encounter, { seed, now: 1 }).value;
    const { ruleset, title } = opened.views.public;
    const seats = [referee, ann, bo, watcher].map((seat) => ({ ...seat, tokenHash: hashOfToken(seat.id) }));
    await sql`delete from groups`;
    await new Fights(sql).addFirst(
      { id, groupId: id, seed, ruleset, title, opening: storedEntryOf(opened, 1, 1) },
      seats,
    );
    await sql.end();

    const twin = new Twin();
    twin.fight = new Fight(node, id, { referee: referee.id });
    twin.sockets = new Map();
    for (const seat of [referee, bo, watcher, ann]) twin.sockets.set(seat, await twin.fight.join(seat.id));
    return twin;
  }

  /** Gives the answer, once the public has its entry. */
  async send(seat, command) {
    const answer = await this.sockets.get(seat).command(command, `${++this.#sent}`);
    if (answer.seq) await Promise.all([ann, watcher].map((each) => this.sockets.get(each).reach(answer.seq)));
    return answer;
  }

  async read(seat, paths) {
    const headers = { authorization: `Bearer ${seat.id}` };
    for (const path of paths) {
      const response = await fetch(`${this.fight.node.url}/v1/fights/${this.fight.id}${path}`, { headers });
      this.#bodies.push(`${path} ${response.status} ${await response.text()}`);
    }
  }

  async rejoin(seat, cursor) {
    this.#bodies.push(...framesOf(await this.fight.join(seat.id, cursor)));
  }

  get transcript() {
    const live = [ann, watcher].map((seat) => this.sockets.get(seat));
    const presence = JSON.stringify(live[0].all("presence")[0]);
    const all = [presence, ...live.flatMap(framesOf), ...this.#bodies];
    return all.map((text) => text.replace(/"(at|now)":\d+/g, '"$1":0'));
  }
}

/** How many heartbeats and changes of presence come is a matter of timing. */
function framesOf({ frames }) {
  return frames.filter((frame) => !/^{"type":"(heartbeat|presence)"/.test(frame));
}
