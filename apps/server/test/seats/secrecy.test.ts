import { beforeAll, expect, test } from "vitest";
import { randomCommand } from "../../../../packages/rules/test/properties/commands.ts";
import {
  CATALOGUE,
  randomEncounter,
  randomOrder,
  someChances,
} from "../../../../packages/rules/test/properties/random.ts";
import { isSameInBoth, secretCommand } from "../../../../packages/rules/test/properties/twins.ts";
import { ann, bo, referee, Table, watcher } from "../../../../packages/rules/test/support/table.ts";
import { say } from "../support/fight.ts";
import { type Node, startNode } from "../support/nodes.ts";
import { Twin } from "../support/twins.ts";

const COMMANDS = 60;
const AT_THE_END = ["/log", "/group", "/seats", "?at=1", "/export", "/export?format=markdown", "/export?as=referee"];

let nodes: Node[];
beforeAll(async () => {
  nodes = await Promise.all([startNode(), startNode()]);
});

/** The second has two lurkers, and its stranger has another true name and other hit points. */
function twinEncounters(chance, ruleset) {
  const { combatants, ...encounter } = randomEncounter(chance, ruleset);
  const stranger = { from: combatants[0].from, side: "foes", alias: "Hooded one", mount: null };
  const lurker = () => ({ ...chance.pick(combatants), player: false, hidden: true });
  return [
    { ...encounter, combatants: [...combatants, { ...stranger, name: "Alpha", hp: 9_000 }] },
    { ...encounter, combatants: [lurker(), ...combatants, { ...stranger, name: "Omega", hp: 9_900 }, lurker()] },
  ];
}

/** Leaves out the clock, which would not run alike on two nodes, and whatever unmasks the stranger by the rules. */
function keepsTwinsAlike([seat, command], model) {
  const hooded = model.view.combatants.find(({ id }) => id === command.combatant)?.name.startsWith("Alpha");
  if (seat === "server" || command.type === "pace" || command.keepGoing) return false;
  return !(hooded && ["rename", "edit"].includes(command.type)) && isSameInBoth(command, model);
}

/** Two different orders for someone who is not Ann's, neither of which ends the step. */
function rivalOrders(chance, model) {
  const { id, seat } = chance.pick(model.view.combatants);
  const orders = [1, 2].map(() => ({
    type: "order",
    step: model.view.step,
    combatant: id,
    ...randomOrder(chance, model.promptOf(id).actions ?? []),
  }));
  const giver = seat?.id === bo.id ? bo : referee;
  const staysSealed = (order) => {
    const view = model.decide(giver, order).value?.views.referee;
    return view?.step === model.view.step && view.phase === "orders";
  };
  return seat?.id !== ann.id && orders.every(staysSealed) ? { giver, orders } : undefined;
}

test.each(CATALOGUE.flatMap((ruleset, index) => someChances(1, index).map((chance) => ({ ruleset, chance }))))(
  "in twin $ruleset.id fights, secrets change no frame or body that a player or a spectator gets",
  async ({ ruleset, chance }) => {
    const [seed, id] = [chance.seed(), chance.seed().slice(0, 20)];
    const encounters = twinEncounters(chance, ruleset);
    const twins = await Promise.all(nodes.map((node, at) => Twin.plant(node, { id, seed, encounter: encounters[at] })));
    const [plain, haunted] = twins;
    const inBoth = (act) => Promise.all(twins.map(act));
    // The first twin again, in this process, to draw commands from.
    const model = new Table(encounters[0], { seed });
    const play = async (seat, command, instead = command) => {
      const answers = await inBoth((twin) => twin.send(seat, twin === plain ? command : instead));
      const expected = model.attempt(seat, command) ? "refused" : "accepted";
      expect(answers.map(({ type }) => type)).toEqual([expected, expected]);
    };
    const lurkers = (await haunted.fight.get()).view.combatants.filter(({ hidden }) => hidden).map(({ id }) => id);
    const look = (twin) => twin.read(ann, ["", "/prompt", `/combatants/${lurkers[0]}`]);

    // The entries after which their sealed orders differ. An undo to one of those would have the orders played out.
    const atOdds = new Set();

    await inBoth(look);
    await play(ann, { type: "claim", combatant: model.view.combatants[0].id });
    for (let count = 0; count < COMMANDS; count++) {
      const [rivals, move] = [chance.oneIn(4) && rivalOrders(chance, model), randomCommand(chance, model, ruleset)];
      if (rivals) {
        await play(rivals.giver, ...rivals.orders);
        atOdds.add(model.head);
        await inBoth(look);
        await play(rivals.giver, rivals.orders[0]);
      } else if (chance.oneIn(5)) {
        // The other fight gets an entry that does nothing, so that the two keep the same `seq`.
        const idle = { type: "rename", combatant: model.view.combatants[0].id };
        const { seq } = await haunted.send(referee, secretCommand(chance, lurkers));
        await plain.send(referee, seq ? idle : {});
        if (seq) model.send(referee, idle);
        await play(ann, { type: chance.pick(["claim", "release", "halt"]), combatant: chance.pick(lurkers) });
      } else if (keepsTwinsAlike(move, model) && !atOdds.has(move[1].to)) await play(...move);
      if (count % 10 === 9) await play(referee, { type: "resolve" });
      if (count % 4 === 0) await inBoth(look);
    }

    await play(ann, say("Is that all?"));
    for (const seat of [ann, watcher]) await inBoth((twin) => twin.read(seat, AT_THE_END));
    expect(plain.transcript.join()).not.toContain(seed);
    await play(referee, { type: "end" });
    await play(ann, say("Too late"));
    await inBoth((twin) => twin.rejoin(ann, {}));
    await inBoth((twin) => twin.read(watcher, ["", ...AT_THE_END]));

    expect(haunted.transcript).toEqual(plain.transcript);
    expect(plain.transcript.join()).toContain('"rolled"');
    expect(JSON.stringify(await haunted.fight.log())).toContain("Omega");
  },
);
