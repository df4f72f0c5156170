import { idIn, isFighting, isHelpless, listOf, say } from "../../kit/index.ts";
import { canMeet, meet, newPlace, Passage, type Place } from "./crowding.ts";
import { victimOf } from "./holds.ts";
import { mountOf, riderOf } from "./mounts.ts";
import { reachTheBack, spreadEvenly } from "./obstruction.ts";
import { isEngaged } from "./opponents.ts";
import type { Fighter, OrderOf, Resolution } from "./types.ts";

type PlaceOf = (fighter: Fighter | undefined) => Place | undefined;

/** Decides, for a whole turn, who is Forward and who is within reach of whom. */
export function formLines(scene: Resolution, orderOf: OrderOf): void {
  const places: Place[] = [];
  const byFighter = new Map<Fighter | undefined, Place>();
  for (const fighter of scene.fighters) {
    if (!isFighting(fighter) || riderOf(fighter, scene)) continue;
    const place = newPlace(fighter, mountOf(fighter, scene), scene);
    place.choice = scene.find(idIn(orderOf(fighter), "target"));
    for (const member of place.members) byFighter.set(member, place);
    places.push(place);
  }
  const placeOf: PlaceOf = (fighter) => byFighter.get(fighter);
  const byPriority = putFirst(places, ({ lead }) => lead.player);

  const passage = new Passage(scene);
  keepHolds(places, placeOf, passage, scene);
  stepForward(byPriority, orderOf, passage, scene);
  const able = byPriority.filter(({ forward, lead }) => forward && !isHelpless(lead));
  grantChoices(able, placeOf, scene);

  // Whoever wants a foe at the Back is the last to be obstructed.
  const line = putFirst(able, ({ choice }) => placeOf(choice)?.forward !== false);
  const excess = spreadEvenly(line, scene);
  if (excess.length > 0) {
    const rear = places.filter(({ forward, lead }) => !forward || isHelpless(lead));
    reachTheBack(excess, rear, placeOf, passage, scene);
  }
  for (const place of places) announce(place, scene);
  for (const place of places) settle(place, scene);
}

function putFirst(places: readonly Place[], isFirst: (place: Place) => boolean): Place[] {
  return places.filter(isFirst).concat(places.filter((place) => !isFirst(place)));
}

function keepHolds(places: readonly Place[], placeOf: PlaceOf, passage: Passage, scene: Resolution): void {
  for (const place of places) {
    for (const member of place.members) {
      const held = placeOf(victimOf(member, scene));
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
    else crowdedOut.push(place.lead);
  }
  if (crowdedOut.length > 0) scene.tell("Confined Spaces", say`There is no room Forward for ${listOf(crowdedOut)}.`);
}

/** Mutual choices come first, then the other choices, and then pairs who were fighting and have chosen nobody. */
function grantChoices(line: readonly Place[], placeOf: PlaceOf, scene: Resolution): void {
  const join = (place: Place, foe: Place | undefined) => {
    if (foe?.forward && !place.foes.includes(foe) && canMeet(place, foe, scene)) meet(place, foe, scene);
  };
  for (const place of line) {
    const foe = placeOf(place.choice);
    if (foe && placeOf(foe.choice) === place) join(place, foe);
  }
  for (const place of line) join(place, placeOf(place.choice));

  const lastFoeOf = ({ lead, choice, foes }: Place) =>
    choice || foes.length > 0 ? undefined : placeOf(scene.find(lead.state.target));
  for (const place of line) {
    const foe = lastFoeOf(place);
    if (foe && lastFoeOf(foe) === place) join(place, foe);
  }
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
  return place.foes.length === foe.foes.length ? place.lead.id < foe.lead.id : place.foes.length > foe.foes.length;
}

function settle({ members, foes, forward, choice }: Place, scene: Resolution): void {
  const engaged: string[] = [];
  for (const foe of foes) for (const { id } of foe.members) engaged.push(id);
  for (const { state } of members) {
    const target = scene.find(choice && engaged.includes(choice.id) ? choice.id : state.target);
    state.rank = forward ? "forward" : "back";
    state.engaged = [...engaged];
    state.target = target && engaged.includes(target.id) ? target.id : (engaged[0] ?? null);
    state.closed = state.closed.filter((id) => engaged.includes(id));
  }
}
