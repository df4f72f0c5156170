import { type CommandOf, LIMITS, type Line, ok, type Result, refused, type Seat } from "@affray/protocol";
import { type CheckedCreature, createFighter } from "../../encounter/creatures.ts";
import { type CheckedLine, mostCombatants, readLines } from "../../encounter/encounter.ts";
import type { Fighter } from "../../kit/fighter.ts";
import { listOf, type Phrase, plain, say } from "../../kit/phrase.ts";
import type { Listing } from "../fight.ts";
import { haltPlayers } from "../keep-going.ts";
import { isInSight, listingOf, mintId, numberNewcomers } from "../roster.ts";
import type { Workbench } from "../workbench.ts";

const RULE = "Reinforcements";

export function add(bench: Workbench, { combatants }: CommandOf<"add">): Result<Phrase> {
  return bringIn(bench, combatants, null);
}

export function copy(bench: Workbench, { combatant, count, hidden }: CommandOf<"copy">): Result<Phrase> {
  const model = bench.find(combatant);
  if (!model.ok) return model;
  const listing = listingOf(bench.decision.fight, combatant);
  const line: Line = {
    ...listing.origin,
    name: listing.name,
    alias: listing.alias ?? undefined,
    side: model.value.side,
    count,
    hidden: hidden ?? listing.hidden,
  };
  return bringIn(bench, [line], null);
}

export function join(bench: Workbench, { character }: CommandOf<"join">, seat: Seat): Result<Phrase> {
  const side = bench.board.fighters.find(({ id, player }) => player && !bench.absent.has(id))?.side ?? "party";
  // A seat that was revoked while its character waited to come in claims nothing.
  const claimant = seat.id in bench.decision.fight.seats ? seat.id : null;
  return bringIn(bench, [{ name: seat.name, ...character, side, player: true }], claimant);
}

export function remove(bench: Workbench, { targets }: CommandOf<"remove">): Result<Phrase> {
  const fighters = bench.findAll(targets);
  if (!fighters.ok) return fighters;
  bench.among(fighters.value, (some, scene) =>
    scene.tell(RULE, say`The referee takes ${listOf(some)} out of the fight.`),
  );

  const gone = new Set<string | null>(targets);
  bench.board.fighters = bench.board.fighters.filter(({ id }) => !gone.has(id));
  for (const fighter of bench.board.fighters) if (gone.has(fighter.mount)) fighter.mount = null;
  return ok(say`the removal of ${listOf(fighters.value)}`);
}

function bringIn(bench: Workbench, lines: readonly Line[], seat: string | null): Result<Phrase> {
  const { fight } = bench.decision;
  const troops = readLines(
    bench.ruleset,
    bench.rules,
    lines,
    "command.combatants",
    LIMITS.combatants - bench.board.fighters.length,
  );
  if (!troops.ok) return troops;
  if (Object.keys(fight.roster).length + mostCombatants(troops.value) > LIMITS.combatantsEverListed) {
    return refused(
      "limit_reached",
      `A fight can see ${LIMITS.combatantsEverListed} combatants in all. Go on to a next fight.`,
    );
  }

  const newcomers = muster(bench, troops.value, seat);
  bench.among(newcomers, (some, scene) => {
    scene.tell(RULE, say`${listOf(some)} ${plain(some.length === 1 ? "joins" : "join")} the fight.`);
  });
  if (fight.step > 0) bench.place(newcomers);
  if (newcomers.some(({ id }) => isInSight(fight, id))) haltPlayers(fight);
  return ok(plain(`the arrival of ${troops.value.map(({ creature }) => creature.name).join(", ")}`));
}

/** Makes, lists and numbers the combatants of checked lines. The roster is not run again, so nobody is asked anything. */
export function muster(bench: Workbench, troops: readonly CheckedLine[], seat: string | null): Fighter[] {
  const { fight, circumstances } = bench.decision;
  const { ruleset, rules } = bench;
  const roster = { ...fight.roster };
  fight.roster = roster;
  bench.hand.mayAsk = false;

  function make(
    recruit: CheckedCreature,
    { side, player = false, hidden = false, alias }: Line,
    origin: Listing["origin"],
  ): Fighter {
    const id = mintId(fight, hidden ? "hidden" : player ? "player" : "shown", circumstances.seed);
    roster[id] = { name: recruit.name, alias: alias ?? null, ordinal: null, hidden, player, seat, origin };
    if (!isInSight(fight, id)) bench.absent.add(id);
    return createFighter(ruleset, rules, recruit, { id, side, player }, bench.sheetRoller(id));
  }

  const newcomers = troops.flatMap((troop) => {
    const { line, creature } = troop;
    const { side: _side, count: _count, hidden: _hidden, wounds: _wounds, ...origin } = line;

    return Array.from({ length: bench.rollCount(troop) }).flatMap(() => {
      const rider = make(creature, line, origin);
      if (!creature.mount) return [rider];
      const mount = make(
        creature.mount,
        { ...line, alias: undefined },
        { sheet: creature.mount.draft, player: line.player },
      );
      return [{ ...rider, mount: mount.id }, mount];
    });
  });

  bench.board.fighters = [...bench.board.fighters, ...newcomers];
  fight.board = bench.board;
  numberNewcomers(fight);
  return newcomers;
}
