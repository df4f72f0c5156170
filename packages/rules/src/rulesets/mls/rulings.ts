import type { Action, Order } from "@affray/protocol";
import { say } from "../../kit/index.ts";
import { holderOf, release } from "./holds.ts";
import { isInflamed } from "./passion.ts";
import { endPoison, isPoisoned, poison } from "./poison.ts";
import type { Carried, Fighter, Resolution, Scene } from "./types.ts";

interface Ruling {
  id: string;
  label: string;
  detail?: string;
  applies(fighter: Fighter, scene: Scene): boolean;
  apply(fighter: Fighter, scene: Resolution): void;
}

const isLost = ({ place }: Carried) => place === "knocked away" || place === "out of reach";

const RULINGS: readonly Ruling[] = [
  {
    id: "surround",
    label: "Surrounded",
    detail: "From the next turn's start, twice as many can attack it.",
    applies: ({ state }) => !state.surrounded,
    apply(fighter, scene) {
      fighter.state.surrounded = true;
      scene.tell("Multiple Attackers", say`${fighter} can be attacked from both sides.`);
    },
  },
  {
    id: "unsurround",
    label: "No longer surrounded",
    applies: ({ state }) => state.surrounded,
    apply(fighter, scene) {
      fighter.state.surrounded = false;
      scene.tell("Multiple Attackers", say`${fighter} is no longer surrounded.`);
    },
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
  {
    id: "inflame",
    label: "Inflame its passion",
    applies: (fighter) => fighter.sheet.passion === true && !isInflamed(fighter),
    apply(fighter, scene) {
      fighter.state.calm = false;
      scene.tell("Passion", say`${fighter}'s passion is inflamed.`, fighter);
    },
  },
  {
    id: "calm",
    label: "Calm its passion",
    applies: isInflamed,
    apply(fighter, scene) {
      fighter.state.calm = true;
      scene.tell("Passion", say`${fighter}'s passion cools.`, fighter);
    },
  },
  { id: "poison", label: "Poison it", applies: (one) => !isPoisoned(one) && one.status !== "dead", apply: poison },
  { id: "cure", label: "End its poison", applies: isPoisoned, apply: endPoison },
  {
    id: "steady",
    label: "Stop it reeling",
    applies: ({ state }) => state.reeling,
    apply(fighter, scene) {
      fighter.state.reeling = false;
      scene.tell("Below 50%", say`${fighter} is no longer reeling.`);
    },
  },
  {
    id: "free",
    label: "Free it from the hold",
    applies: (fighter, scene) => holderOf(fighter, scene) !== undefined,
    apply(fighter, scene) {
      const holder = holderOf(fighter, scene);
      if (holder) release(holder, scene);
    },
  },
];

export function rulings(fighter: Fighter, scene: Scene): Action[] {
  const fitting = RULINGS.filter((ruling) => ruling.applies(fighter, scene));
  return fitting.map(({ id, label, detail }) => ({ id, label, detail, slots: [] }));
}

export function rule(fighter: Fighter, { action }: Order, scene: Resolution): void {
  RULINGS.find(({ id }) => id === action)?.apply(fighter, scene);
}
