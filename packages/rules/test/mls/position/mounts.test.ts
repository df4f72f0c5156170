import { expect, test } from "vitest";
import { d, duel, lineUp, MISS, several } from "../bench.ts";

test("rider and mount take one place, and an attacker chooses between them", () => {
  const bench = duel({ brenna: {}, ...several(3, "rider", { from: "ork-boar-rider" }) });
  expect(bench.facing(bench.brenna)).toEqual(["rider1", "rider1Mount", "rider2", "rider2Mount"]);
  bench.order(bench.brenna, "attack", { target: "rider1Mount" });
  bench.play({ brenna: [...d(15), 4], rider1: MISS, rider1Mount: MISS, rider2: MISS, rider2Mount: MISS });
  expect(bench.rider1Mount.wounds).toBe(4);
});

test("a lance is used only when mounted", () => {
  const { rider, riderMount, knight, stat, harm, standing } = duel({
    knight: { from: "knight" },
    rider: { from: "ork-boar-rider" },
  });
  expect([stat(knight, "Melee"), stat(rider, "Melee")]).toEqual(["sword s4 d3 (1d6+1d3)", "lance s4 d3 (1d6+1d3)"]);
  harm(riderMount, 15);
  expect(standing(rider).action).toBe("draw");
});

test("a mount goes where its rider goes, and fights on without it", () => {
  const bench = lineUp({ brenna: {} }, several(2, "rider", { from: "goblin-wolfrider" }));
  expect(bench.hasChoice(bench.rider1Mount)).toBe(false);
  bench.order(bench.rider1, "flee");
  bench.harm(bench.rider2, 6);
  bench.play();
  expect([bench.rider1Mount.status, bench.facing(bench.brenna)]).toEqual(["fled", ["rider2Mount"]]);
});

test("a small rider takes the room of its larger mount", () => {
  const { brenna, facing } = duel({ brenna: {}, ...several(3, "rider", { from: "goblin-wolfrider" }) });
  expect(facing(brenna)).toEqual(["rider1", "rider1Mount", "rider2", "rider2Mount"]);
});

test("a lance has length 5, and no other modifier", () => {
  const rider = { weapons: ["lance"], mount: { from: "ogre" } };
  const bench = duel({ rider, ork: { weapons: ["spear"] } });
  bench.play({ rider: MISS, riderMount: MISS, ork: MISS });
  expect(bench.stat(bench.rider, "Melee")).toBe("lance s4 d2 (1d6)");
  expect(bench.bonuses(bench.ork)).toEqual([4 - /* length */ 1 - /* second opponent */ 1]);
});

test("a mount that changes sides no longer carries its rider", () => {
  const { rider, riderMount, order, play } = lineUp({ brenna: {} }, { rider: { from: "goblin-wolfrider" } });
  riderMount.side = "party";
  order(rider, "flee");
  play();
  expect(riderMount.status).toBe("fighting");
});

test("one who chooses the mount at a turn's start attacks it by default", () => {
  const { brenna, order, play, standing } = lineUp({ brenna: {} }, { rider: { from: "goblin-wolfrider" } });
  order(brenna, "engage", { target: "riderMount" });
  play();
  expect(standing(brenna).args.target).toBe("riderMount");
});
