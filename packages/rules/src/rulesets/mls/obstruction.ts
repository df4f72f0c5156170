import { isHelpless, say } from "../../kit/index.ts";
import { canMeet, meet, type Passage, type Place, type Places, Queue } from "./crowding.ts";
import type { Fighter, Resolution } from "./types.ts";

/** Sends those who have no foe yet against the Forward foes who have fewest. Returns those whom nobody can obstruct. */
export function spreadEvenly(line: readonly Place[], scene: Resolution): Place[] {
  let free = line.filter(isFree);
  for (let crowd = 0; free.length > 0 && line.some(({ foes }) => foes.length >= crowd); crowd++) {
    const leastBeset = new Queue(line, scene, ({ foes }) => foes.length <= crowd);
    for (const attacker of free) {
      const foe = isFree(attacker) && leastBeset.firstFor(attacker);
      if (foe) meet(attacker, foe, scene);
    }
    free = free.filter(isFree);
  }
  return free;
}

function isFree({ foes }: Place): boolean {
  return foes.length === 0;
}

/** Excess attackers bring someone Forward from the `rear`, who may then obstruct the rest. */
export function reachTheBack(
  excess: readonly Place[],
  rear: readonly Place[],
  placeOf: Places,
  passage: Passage,
  scene: Resolution,
): void {
  const stepping: Place[] = [];
  const obstructing = new Queue(stepping, scene, () => true);
  const untouched = new Queue(rear, scene, (place) => isFree(place) && passage.admits(place));
  const reachable = new Queue(rear, scene, (place) => passage.admits(place));

  for (const attacker of excess) {
    const chosen = placeOf.get(attacker.choice);
    const wanted = chosen && passage.admits(chosen) && canMeet(attacker, chosen, scene) ? chosen : undefined;
    const foe =
      obstructing.firstFor(attacker) ?? wanted ?? untouched.firstFor(attacker) ?? reachable.firstFor(attacker);
    if (!foe) continue;
    meet(attacker, foe, scene);
    if (foe.forward) continue;

    passage.bringForward(foe);
    scene.tell(
      "Obstruction",
      say`Nobody obstructs ${attacker.lead}, who reaches the Back and brings ${foe.lead} Forward.`,
    );
    const othersAtRisk = attacker !== excess.at(-1) && untouched.firstFor(attacker) !== undefined;
    if (!isHelpless(foe.lead) && (!othersAtRisk || choosesToObstruct(foe.lead, scene))) stepping.push(foe);
  }
}

function choosesToObstruct(fighter: Fighter, scene: Resolution): boolean {
  const answer = scene.choose({
    by: fighter,
    topic: "obstruct",
    rule: "Obstruction",
    text: say`${fighter} has been brought Forward, and more foes are coming. Obstruct them?`,
    choices: [
      { id: "obstruct", label: say`Obstruct`, detail: say`Take on as many as there is room for, to shield the Back.` },
      { id: "let-pass", label: say`Let them pass`, detail: say`They may attack the others who are Back.` },
    ],
    default: "obstruct",
  });
  return answer === "obstruct";
}
