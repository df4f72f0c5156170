import { Screen } from "../load/screen.ts";
import { inParallel, inTurn } from "../load/timing.ts";
import type { Host } from "./host.ts";

const ROOMS = 25;
const COMMANDS_EACH = 400;

/** Has V8 compile a server's hot code, as it would have in one that has been up a while. Its threads count as CPU. */
export async function warmUp(host: Host): Promise<void> {
  await inParallel(ROOMS, ROOMS, async () => {
    const room = await host.openRoom();
    const referee = await Screen.join(room.referee);
    const others = await Promise.all([...room.players, room.spectator].map(Screen.join));
    await inTurn(COMMANDS_EACH, () => referee.command());
    for (const screen of [referee, ...others]) screen.close();
  });
}
