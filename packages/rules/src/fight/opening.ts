import { check, LIMITS, NextEncounter, ok, type Result, refused } from "@affray/protocol";
import { hashOfSeed } from "@affray/protocol/dice";
import { type CheckedLine, readEncounter, readLines } from "../encounter/encounter.ts";
import { checkOptions, type GivenOptions, rulesOf } from "../encounter/options.ts";
import { rulesetOf } from "../encounter/rulesets.ts";
import type { Fighter } from "../kit/fighter.ts";
import type { Ruleset } from "../kit/ruleset.ts";
import { RULESETS } from "../rulesets/index.ts";
import { copyOf } from "./board.ts";
import { type CommandContext, Decision, noSuchCombatant } from "./decision.ts";
import type { Fight } from "./fight.ts";
import { checkSheetsUnder } from "./refit.ts";
import { listingOf } from "./roster.ts";
import { muster } from "./rulings/reinforcements.ts";
import { Workbench } from "./workbench.ts";

export type Opening = Omit<CommandContext, "seq" | "past">;

export function open(input: unknown, opening: Opening): Result<Decision> {
  const read = readEncounter(RULESETS, input);
  if (!read.ok) return read;
  const { encounter, ruleset, options, troops } = read.value;
  return ok(firstEntry(emptyFight(ruleset, options, encounter, opening.seed), troops, opening));
}

/** The survivors go on as they are, with their names and players. Nobody heals. */
export function openNext(previous: Fight, input: unknown, opening: Opening): Result<Decision> {
  const checked = check(NextEncounter, input, "encounter");
  if (!checked.ok) return checked;
  if (previous.work) return refused("not_now", "Answer or undo the open questions before the next fight.");
  const next = checked.value;
  const ruleset = rulesetOf(previous);
  const options = checkOptions(ruleset, next.options ?? previous.board.options, "encounter.options");
  if (!options.ok) return options;
  const survivors = survivorsOf(previous, next.carry);
  if (!survivors.ok) return survivors;

  const rules = rulesOf(ruleset, options.value);
  const fits = checkSheetsUnder(rules, survivors.value, previous);
  if (!fits.ok) return fits;
  const room = LIMITS.combatants - survivors.value.length;
  const troops = readLines(ruleset, rules, next.combatants ?? [], "encounter.combatants", room);
  if (!troops.ok) return troops;

  const fight = emptyFight(ruleset, options.value, { showNumbers: previous.showNumbers, ...next }, opening.seed);
  const fighters = survivors.value.map((fighter) => ({ ...fighter, state: ruleset.carriedState(fighter, rules) }));
  const carried: Fight = {
    ...fight,
    board: { ...fight.board, fighters },
    roster: Object.fromEntries(fighters.map(({ id }) => [id, listingOf(previous, id)])),
    minted: previous.minted,
    seats: Object.fromEntries(Object.entries(previous.seats).map(([key, seat]) => [key, { ...seat, joined: 0 }])),
    pace: { ...previous.pace, paused: false },
  };
  return ok(firstEntry(carried, troops.value, opening));
}

function survivorsOf(previous: Fight, chosen: readonly string[] | undefined): Result<Fighter[]> {
  const { fighters, round } = copyOf(previous.board);
  const { temporaryConditions: fleetingConditions = [] } = rulesetOf(previous);
  const unknown = chosen?.find((id) => !fighters.some((fighter) => fighter.id === id));
  if (unknown !== undefined) return noSuchCombatant(unknown);

  const party = new Set(fighters.filter(({ player }) => player).map(({ side }) => side));
  const going = fighters.filter(
    ({ id, side, status }) => chosen?.includes(id) ?? (party.has(side) && status !== "dead"),
  );
  return ok(
    going.map((fighter) => ({
      ...fighter,
      status: fighter.status === "fled" || fighter.status === "yielded" ? "fighting" : fighter.status,
      mount: going.some(({ id }) => id === fighter.mount) ? fighter.mount : null,
      conditions: fighter.conditions
        .filter(({ name }) => !fleetingConditions.includes(name))
        .map(({ through, ...condition }) => ({
          ...condition,
          through: through === null ? null : Math.max(1, through - round + 1),
        })),
      taken: 0,
      dealt: 0,
    })),
  );
}

function firstEntry(fight: Fight, troops: readonly CheckedLine[], opening: Opening): Decision {
  const decision = new Decision(fight, { ...opening, seq: 1 });
  decision.announce({ type: "opened", text: `${fight.title}: the table is set.`, seedHash: fight.seedHash });
  const bench = Workbench.once(decision);
  muster(bench, troops, null);
  bench.commit();
  return decision;
}

function emptyFight(
  ruleset: Ruleset,
  options: GivenOptions,
  { title = "A fight", showNumbers = false }: Pick<NextEncounter, "title" | "showNumbers">,
  seed: string,
): Fight {
  return {
    format: 1,
    ruleset: ruleset.id,
    title,
    seedHash: hashOfSeed(seed),
    ending: null,
    board: { fighters: [], field: ruleset.initialSceneState(rulesOf(ruleset, options)), round: 1, options },
    orders: {},
    lastOrders: {},
    undo: null,
    roster: {},
    minted: { player: 0, shown: 0, hidden: 0 },
    seats: {},
    showNumbers,
    pace: { waitFor: "everyone", deadlineSeconds: null, secondsPerStep: 1.5, paused: false },
    step: 0,
    diceStep: 0,
    referee: "deciding",
    keepGoing: [],
    choosing: [],
    clock: null,
    lull: { steps: 0, wounds: 0, fighting: 0 },
    work: null,
    pending: [],
  };
}
