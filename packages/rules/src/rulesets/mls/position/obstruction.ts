import { isHelpless, say } from "../../../kit/index.ts";
import type { Fighter, Resolution } from "../types.ts";
import { canEngage, checkpoint, engage, foeFinder, type Passage, type Unit, type UnitByFighter } from "./crowding.ts";
import { pack } from "./packing.ts";

/** Sends those who have no foe yet against the Forward foes who have fewest. Returns those whom nobody can obstruct. */
export function spreadEvenly(line: readonly Unit[], scene: Resolution): Unit[] {
  let waiting = line.filter(isUnengaged);
  for (let mostFoes = 0; waiting.length > 0 && line.some(({ foes }) => foes.length >= mostFoes); mostFoes++) {
    const findLeastCrowded = foeFinder(line, scene, ({ foes }) => foes.length <= mostFoes);
    for (const attacker of waiting) {
      const foe = isUnengaged(attacker) && findLeastCrowded(attacker);
      if (foe) engage(attacker, foe, scene);
    }
    waiting = waiting.filter(isUnengaged);
  }
  return waiting;
}

/**
 * An even spread can waste room, as when one goblin keeps a whole human from an ogre. This arranges the line afresh from
 * where `rewind` leaves it, if fewer are then left over, and returns those who are.
 */
export function closeGaps(
  line: readonly Unit[],
  excess: Unit[],
  units: readonly Unit[],
  rewind: () => void,
  scene: Resolution,
): Unit[] {
  // Two of different sides would have met each other, so the excess are all of one.
  const [first] = excess;
  if (!first) return excess;
  const { side } = first.lead;
  const defenders = line.filter(({ lead }) => lead.side !== side);
  const wastesNoRoom = (foe: Unit) => foe.lead.side === side && foe.size === first.size && foe.foes.length <= 1;
  if (excess.every(wastesNoRoom) && defenders.every(({ foes }) => foes.every(wastesNoRoom))) return excess;

  const former = new Map(defenders.map((unit) => [unit, unit.foes]));
  const restore = checkpoint(units);
  rewind();
  const attackers = line.filter((unit) => unit.lead.side === side && isUnengaged(unit));
  pack(attackers, defenders, former, scene);
  const fewer = spreadEvenly(line, scene);
  if (fewer.length < excess.length) return fewer;
  restore();
  return excess;
}

function isUnengaged({ foes }: Unit): boolean {
  return foes.length === 0;
}

/** Excess attackers bring someone Forward from the `rear`, who may then obstruct the rest. */
export function reachTheBack(
  excess: readonly Unit[],
  rear: readonly Unit[],
  unitOf: UnitByFighter,
  passage: Passage,
  scene: Resolution,
): void {
  const obstructors: Unit[] = [];
  const findObstructor = foeFinder(obstructors, scene, () => true);
  const findUnengaged = foeFinder(rear, scene, (unit) => isUnengaged(unit) && passage.admits(unit));
  const findReachable = foeFinder(rear, scene, (unit) => passage.admits(unit));

  for (const attacker of excess) {
    const chosen = unitOf.get(attacker.choice);
    const wanted = chosen && passage.admits(chosen) && canEngage(attacker, chosen, scene) ? chosen : undefined;
    const foe = findObstructor(attacker) ?? wanted ?? findUnengaged(attacker) ?? findReachable(attacker);
    if (!foe) continue;
    engage(attacker, foe, scene);
    if (foe.forward) continue;

    passage.bringForward(foe);
    const news = say`Nobody obstructs ${attacker.lead}, who reaches the Back and brings ${foe.lead} Forward.`;
    scene.tell("Obstruction", news);
    const othersAtRisk = attacker !== excess.at(-1) && findUnengaged(attacker) !== undefined;
    if (!isHelpless(foe.lead) && (!othersAtRisk || choosesToObstruct(foe.lead, scene))) obstructors.push(foe);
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
