import type { Action, Order } from "@affray/protocol";
import { type Phrase, say } from "../../kit/index.ts";
import { endPoison, isPoisoned, poison } from "./damage/poison.ts";
import { letGo } from "./melee/holds.ts";
import { holderOf } from "./position/engagement.ts";
import type { WeaponState } from "./state.ts";
import type { Fighter, Resolution, Scene } from "./types.ts";

interface RulingEffect {
  applies(fighter: Fighter, scene: Scene): boolean;
  apply(fighter: Fighter, scene: Resolution): void;
}

interface Ruling extends RulingEffect {
  id: string;
  label: string;
  detail?: string;
}

type Announcement = (fighter: Fighter) => Phrase;

function setsFlag(flag: "surrounded" | "reeling", value: boolean, rule: string, announce: Announcement): RulingEffect {
  return {
    applies: ({ state }) => state[flag] !== value,
    apply(fighter, scene) {
      fighter.state[flag] = value;
      scene.tell(rule, announce(fighter));
    },
  };
}

/** A passion is on the sheet, so the announcement is as secret as the sheet. */
function setsCalm(calm: boolean, announce: Announcement): RulingEffect {
  return {
    applies: ({ sheet, state }) => sheet.passion === true && state.calm !== calm,
    apply(fighter, scene) {
      fighter.state.calm = calm;
      scene.tell("Passion", announce(fighter), fighter);
    },
  };
}

const isLost = ({ place }: WeaponState) => place === "knocked away" || place === "out of reach";

const RULINGS: readonly Ruling[] = [
  {
    id: "surround",
    label: "Surrounded",
    detail: "From the next turn's start, twice as many can attack it.",
    ...setsFlag("surrounded", true, "Multiple Attackers", (one) => say`${one} can be attacked from both sides.`),
  },
  {
    id: "unsurround",
    label: "No longer surrounded",
    ...setsFlag("surrounded", false, "Multiple Attackers", (one) => say`${one} is no longer surrounded.`),
  },
  {
    id: "return-weapon",
    label: "Return its weapon",
    detail: "It lies at the fighter's feet, and takes a round to pick up.",
    applies: ({ state }) => state.weapons.some(isLost),
    apply(fighter, scene) {
      for (const carried of fighter.state.weapons.filter(isLost)) carried.place = "dropped";
      scene.tell("Fumble", say`${fighter}'s weapon is within reach again.`);
    },
  },
  {
    id: "repair",
    label: "Repair its equipment",
    detail: "Shield, parrying weapons and missile weapon are as new.",
    applies: ({ state }) => state.shieldWear > 0 || state.missileBroken || state.weapons.some(({ wear }) => wear > 0),
    apply(fighter, scene) {
      Object.assign(fighter.state, { shieldWear: 0, missileBroken: false });
      for (const carried of fighter.state.weapons) {
        carried.wear = 0;
        if (carried.place === "broken") carried.place = "stowed";
      }
      scene.tell("Repair", say`${fighter}'s equipment is as good as new.`);
    },
  },
  { id: "inflame", label: "Inflame its passion", ...setsCalm(false, (one) => say`${one}'s passion is inflamed.`) },
  { id: "calm", label: "Calm its passion", ...setsCalm(true, (one) => say`${one}'s passion cools.`) },
  { id: "poison", label: "Poison it", applies: (one) => !isPoisoned(one) && one.status !== "dead", apply: poison },
  { id: "cure", label: "End its poison", applies: isPoisoned, apply: endPoison },
  {
    id: "steady",
    label: "Stop it reeling",
    ...setsFlag("reeling", false, "Below 50%", (one) => say`${one} is no longer reeling.`),
  },
  {
    id: "free",
    label: "Free it from the hold",
    applies: (fighter, scene) => holderOf(fighter, scene) !== undefined,
    apply(fighter, scene) {
      const holder = holderOf(fighter, scene);
      if (holder) letGo(holder, scene);
    },
  },
];

export function rulings(fighter: Fighter, scene: Scene): Action[] {
  const offered = RULINGS.filter((ruling) => ruling.applies(fighter, scene));
  return offered.map(({ id, label, detail }) => ({ id, label, detail, slots: [] }));
}

export function applyRuling(fighter: Fighter, { action }: Order, scene: Resolution): void {
  RULINGS.find(({ id }) => id === action)?.apply(fighter, scene);
}
