import { idIn, isFighting, isHelpless, listOf, say } from "../../kit/index.ts";
import { canMeet, meet, newPlace, Passage, type Place, type Places } from "./crowding.ts";
import { isEngaged } from "./engagement.ts";
import { victimOf } from "./holds.ts";
import { mountOf, riderOf } from "./mounts.ts";
import { reachTheBack, spreadEvenly } from "./obstruction.ts";
import type { Fighter, OrderOf, Resolution } from "./types.ts";

/** Decides, for a whole turn, who is Forward and who is within reach of whom. */
export function formLines(scene: Resolution, orderOf: OrderOf): void {
  const places: Place[] = [];
  const placeOf: Places = new Map();
  for (const fighter of scene.fighters) {
    if (!isFighting(fighter) || riderOf(fighter, scene)) continue;
    const place = newPlace(fighter, mountOf(fighter, scene), scene);
    place.choice = scene.find(idIn(orderOf(fighter), "target"));
    for (const member of place.members) placeOf.set(member, place);
    places.push(place);
  }
  const byPriority = putFirst(places, ({ lead }) => lead.player);

  const passage = new Passage(scene);
  keepHolds(places, placeOf, passage, scene);
  stepForward(byPriority, orderOf, passage, scene);
  const able = byPriority.filter(({ forward, lead }) => forward && !isHelpless(lead));
  grantChoices(able, placeOf, scene);

  // Whoever wants a foe at the Back is the last to be obstructed.
  const excess = spreadEvenly(
    putFirst(able, ({ choice }) => !choice || placeOf.get(choice)?.forward !== false),
    scene,
  );
  if (excess.length > 0) {
    const rear = places.filter(({ forward, lead }) => !forward || isHelpless(lead));
    reachTheBack(excess, rear, placeOf, passage, scene);
  }
  for (const place of places) announce(place, scene);
  for (const place of places) takePlace(place);
}

function putFirst(places: readonly Place[], isFirst: (place: Place) => boolean): Place[] {
  const sorted = places.filter(isFirst);
  for (const place of places) if (!isFirst(place)) sorted.push(place);
  return sorted;
}

function keepHolds(places: readonly Place[], placeOf: Places, passage: Passage, scene: Resolution): void {
  for (const place of places) {
    for (const member of place.members) {
      const held = placeOf.get(victimOf(member, scene));
      if (!held || place.foes.includes(held)) continue;
      passage.bringForward(place);
      passage.bringForward(held);
      meet(place, held, scene);
    }
  }
}

/** In a confined space, those already fighting keep the front. The helpless stay where they were. */
function stepForward(places: readonly Place[], orderOf: OrderOf, passage: Passage, scene: Resolution): void {
  const willing = places.filter(({ lead }) =>
    isHelpless(lead) ? lead.state.rank === "forward" : orderOf(lead).action === "engage",
  );
  const crowdedOut: Fighter[] = [];
  for (const place of scene.options.width > 0 ? putFirst(willing, ({ lead }) => isEngaged(lead, scene)) : willing) {
    if (passage.admits(place)) passage.bringForward(place);
    else if (place.lead.player || place.lead.state.rank !== "back") crowdedOut.push(place.lead);
  }
  for (const { state } of crowdedOut) state.rank = "back";
  if (crowdedOut.length > 0) scene.tell("Confined Spaces", say`There is no room Forward for ${listOf(crowdedOut)}.`);
}

/** Mutual choices come first, then the other choices, and then pairs who were fighting and have chosen nobody. */
function grantChoices(line: readonly Place[], placeOf: Places, scene: Resolution): void {
  for (const place of line) {
    const foe = placeOf.get(place.choice);
    if (foe && placeOf.get(foe.choice) === place) join(place, foe, scene);
  }
  for (const place of line) join(place, placeOf.get(place.choice), scene);
  for (const place of line) {
    const foe = lastFoeOf(place, placeOf, scene);
    if (foe && lastFoeOf(foe, placeOf, scene) === place) join(place, foe, scene);
  }
}

function join(place: Place, foe: Place | undefined, scene: Resolution): void {
  if (foe?.forward && !place.foes.includes(foe) && canMeet(place, foe, scene)) meet(place, foe, scene);
}

function lastFoeOf({ lead, choice, foes }: Place, placeOf: Places, scene: Resolution): Place | undefined {
  return choice || foes.length > 0 ? undefined : placeOf.get(scene.find(lead.state.target));
}

/** Tells what has changed since the last turn. Each new pair is told once, by whichever has the more foes. */
function announce(place: Place, scene: Resolution): void {
  const { lead, choice, foes } = place;
  if (choice && isFighting(choice) && place.forward && !foes.some(({ members }) => members.includes(choice))) {
    scene.tell("Obstruction", say`${lead} cannot get at ${choice}.`);
  }
  if (!place.forward && lead.state.rank === "forward") scene.tell("Position", say`${lead} is Back this turn.`);

  const met = foes.filter((foe) => !lead.state.engaged.includes(foe.lead.id) && speaksFor(place, foe));
  if (met.length > 0) scene.tell("Position", say`${lead} is engaged with ${listOf(met.map((foe) => foe.lead))}.`);
}

function speaksFor(place: Place, foe: Place): boolean {
  if (place.foes.length !== foe.foes.length) return place.foes.length > foe.foes.length;
  return place.lead.player === foe.lead.player ? place.lead.id < foe.lead.id : place.lead.player;
}

function takePlace({ members, foes, forward, choice }: Place): void {
  const engaged: string[] = [];
  for (const foe of foes) for (const { id } of foe.members) engaged.push(id);
  for (const { state } of members) {
    const target = choice && engaged.includes(choice.id) ? choice.id : state.target;
    state.rank = forward ? "forward" : "back";
    state.engaged = [...engaged];
    state.target = target && engaged.includes(target) ? target : (engaged[0] ?? null);
    state.closed = state.closed.filter((id) => engaged.includes(id));
  }
}
