// Duels a second on one core, for each ruleset. Run it with `npm run bench:simulator`.
import { cpus } from "node:os";
import { describeRuleset, listRulesets, simulate } from "@affray/rules";

const RUNS = 20_000;
const REPEATS = 5;

const d20Fighter = { sheet: { class: "fighter", level: 3, armorClass: 4, weapons: ["long-sword"] } };

function duel(ruleset: string): object {
  const detail = describeRuleset(ruleset);
  const isD20 = detail.ok && "distance" in detail.value.options;
  const [one, other] = isD20 ? [d20Fighter, d20Fighter] : [{ from: "dwarf-warrior" }, { from: "ork-warrior" }];
  return {
    ruleset,
    combatants: [
      { ...one, side: "one" },
      { ...other, side: "other" },
    ],
  };
}

function measure(ruleset: string): { duelsPerSecond: number; rounds: number } {
  const before = process.cpuUsage();
  const trial = simulate(duel(ruleset), { runs: RUNS, seed: "bench" });
  const { user, system } = process.cpuUsage(before);
  if (!trial.ok) throw new Error(trial.refusal.message);
  return { duelsPerSecond: RUNS / ((user + system) / 1e6), rounds: trial.value.rounds.mean };
}

console.log(`${cpus()[0]?.model}, Node ${process.version}; the median of ${REPEATS} times ${RUNS} duels, by CPU time`);
const wanted = process.argv.slice(2);
for (const { id } of listRulesets().filter(({ id }) => wanted.length === 0 || wanted.includes(id))) {
  const results = Array.from({ length: REPEATS }, () => measure(id)).sort(
    (a, b) => a.duelsPerSecond - b.duelsPerSecond,
  );
  const median = results[REPEATS >> 1];
  console.log(
    `${id.padEnd(12)}${median?.duelsPerSecond.toFixed(0).padStart(8)} duels/s, of ${median?.rounds.toFixed(1)} rounds each`,
  );
}
