import {
  Command,
  Condition,
  Count,
  Dictionary,
  Effect,
  Fields,
  Id,
  Instant,
  LIMITS,
  Line,
  Name,
  Nullable,
  OneOf,
  Order,
  Pace,
  Patch,
  Policy,
  Seat,
  Status,
} from "@affray/protocol";
import { Type } from "@sinclair/typebox";

const Flag = Type.Boolean();
const Words = Type.String({ maxLength: 100_000 });
const Hex = Type.String({ pattern: "^[0-9a-f]{64}$" });
const CombatantId = Type.String({ pattern: "^[a-z]{8}$" });
const CombatantIds = Type.Array(CombatantId, { maxItems: LIMITS.combatantsEverListed });
const Orders = Dictionary(Order);
const Dice = Type.Array(Type.Integer({ minimum: 1, maximum: LIMITS.dieSides }), { maxItems: LIMITS.diceCount });

const Phrase = Type.Array(
  Type.Union([Words, Type.Object({ who: Id }), Type.Object({ of: Id, secret: Words, otherwise: Words })]),
);

export const StoredBoard = Type.Object({
  fighters: Type.Array(
    Type.Object({
      id: CombatantId,
      side: Name,
      player: Flag,
      sheet: Type.Object({ hitPoints: Type.Integer() }),
      wounds: Type.Integer(),
      status: Status,
      conditions: Type.Array(
        Type.Object({ name: Condition.properties.name, through: Nullable(Count), effect: Effect }),
        {
          maxItems: 5 * LIMITS.conditionsPerCombatant,
        },
      ),
      mount: Nullable(CombatantId),
      state: Fields,
      taken: Count,
      dealt: Count,
    }),
    { maxItems: LIMITS.combatants },
  ),
  field: Fields,
  round: Count,
  options: Fields,
});

const Checkpoint = Type.Object({ seq: Count, orders: Orders, label: Words, publicLabel: Nullable(Words) });
const RulingTask = Type.Object({ type: Type.Literal("ruling"), ruling: Command, seat: Seat });
const question = { id: Words, combatant: Nullable(CombatantId), rule: Words, text: Phrase };

const Work = Type.Object({
  task: Type.Union([Type.Object({ type: Type.Literal("step") }), RulingTask]),
  scope: Id,
  diceScope: Id,
  heading: Words,
  absent: CombatantIds,
  rewind: Patch,
  answers: Dictionary(Type.Union([Dice, Words, Type.Null()])),
  told: Count,
  runs: Count,
  questions: Type.Array(
    Type.Union([
      Type.Object({ ...question, type: Type.Literal("dice"), sides: Dice }),
      Type.Object({
        ...question,
        type: Type.Literal("choice"),
        choices: Type.Array(Type.Object({ id: Id, label: Phrase, detail: Type.Optional(Phrase) })),
        default: Id,
      }),
    ]),
    { minItems: 1 },
  ),
  checkpoint: Checkpoint,
});

const Listing = Type.Object({
  name: Words,
  alias: Nullable(Words),
  ordinal: Nullable(Count),
  hidden: Flag,
  player: Flag,
  seat: Nullable(Id),
  origin: Type.Partial(Line),
});

/** The shape of a `Fight`, for one that comes from outside. What a ruleset owns is checked apart. */
export const StoredFight = Type.Object({
  format: Type.Literal(1),
  ruleset: Id,
  title: Type.String({ maxLength: LIMITS.titleLength }),
  seedHash: Hex,
  ending: Nullable(Type.Object({ seed: Hex, next: Nullable(Id) })),
  board: StoredBoard,
  orders: Orders,
  lastOrders: Dictionary(Orders),
  undo: Nullable(Checkpoint),
  roster: Dictionary(Listing, { maxProperties: LIMITS.combatantsEverListed }),
  minted: Type.Object({ player: Count, shown: Count, hidden: Count }),
  seats: Dictionary(Type.Object({ name: Words, policy: Policy, joined: Count })),
  showNumbers: Flag,
  pace: Pace,
  step: Count,
  diceStep: Count,
  referee: OneOf(["deciding", "ready", "held"]),
  keepGoing: Type.Array(Id, { maxItems: LIMITS.combatantsEverListed }),
  choosing: CombatantIds,
  clock: Nullable(Type.Object({ timing: Words, dueAt: Nullable(Instant), left: Nullable(Count) })),
  lull: Type.Object({ steps: Count, wounds: Type.Integer(), fighting: Count }),
  work: Nullable(Work),
  pending: Type.Array(Type.Object({ task: RulingTask, label: Words }), { maxItems: LIMITS.pendingRulings }),
});
