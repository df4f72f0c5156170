import { atMost, compare, type Findings, KIB, ratio } from "../figures.ts";
import { Screen } from "../load/screen.ts";
import { inTurn, timed } from "../load/timing.ts";
import { Affray } from "../servers/affray.ts";
import { endlessFight, STEPS_PER_TURN } from "../servers/encounter.ts";

const ROUNDS = STEPS_PER_TURN - 1;

/** A round of very many combatants, from the command to its answer. A run is a turn, less its step of positions. */
export async function battle(): Promise<Findings> {
  const node = await Affray.start();
  async function turnOf(combatants: number) {
    const referee = await Screen.join((await node.openRoom(endlessFight(combatants))).referee);
    return async () => {
      await referee.command();
      const { bytes } = referee;
      const ms = await timed(() => inTurn(ROUNDS, () => referee.command()));
      return { roundMs: ms / ROUNDS, refereeKiB: (referee.bytes - bytes) / KIB / ROUNDS };
    };
  }
  const [small, large] = ["50 combatants", "500 combatants"];
  const figures = await compare(new Map().set(small, await turnOf(50)).set(large, await turnOf(500)), {
    runs: 9,
    warmUps: 3,
  });
  return {
    figures,
    targets: [
      atMost(15, "the time of a round of 500, to one of 50", ratio(figures, "roundMs", large, small)),
      atMost(15, "its bytes", ratio(figures, "refereeKiB", large, small)),
    ],
  };
}
