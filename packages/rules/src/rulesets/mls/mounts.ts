import { isFighting } from "../../kit/index.ts";
import type { Fighter, Scene } from "./types.ts";

/** What a fighter rides, while both are in the fight. */
export function mountOf(rider: Fighter, scene: Scene): Fighter | undefined {
  const mount = scene.find(rider.mount);
  return mount && areTogether(rider, mount) ? mount : undefined;
}

export function riderOf(mount: Fighter, scene: Scene): Fighter | undefined {
  const rider = scene.find(mount.state.rider);
  return rider && areTogether(rider, mount) ? rider : undefined;
}

function areTogether(rider: Fighter, mount: Fighter): boolean {
  const paired = rider.mount === mount.id && mount.state.rider === rider.id;
  return paired && rider.side === mount.side && isFighting(rider) && isFighting(mount);
}
