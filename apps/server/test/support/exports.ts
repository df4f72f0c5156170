import { Fight, SKIRMISH } from "./fight.ts";

export const AMBUSH = {
  ...SKIRMISH,
  combatants: [
    ...SKIRMISH.combatants,
    { from: "ork-warrior", name: "Lurker", side: "orks", hidden: true },
    { from: "ork-warrior", name: "Grishnak", alias: "Hooded figure", side: "orks", hp: 900 },
  ],
};

export const parseLines = (text) => text.trim().split("\n").map(JSON.parse);
export const joinLines = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

export function download(fight, query = "", token = fight.tokens.referee) {
  const headers = { authorization: `Bearer ${token}` };
  return fetch(`${fight.node.url}/v1/fights/${fight.id}/export${query}`, { headers });
}

export async function exported(fight, query = "", token = undefined) {
  return (await download(fight, query, token)).text();
}

export async function playRounds(fight, count) {
  for (let round = 0; round < count; round++) await fight.do({ type: "resolve" });
}

export async function foughtOn(node, encounter = AMBUSH) {
  const fight = await Fight.create(node, encounter);
  await fight.do({ type: "start" });
  await playRounds(fight, 4);
  return fight;
}

export async function restoreOn(node, file, hostKey = undefined) {
  const headers = hostKey ? { authorization: `Bearer ${hostKey}` } : {};
  const response = await fetch(`${node.url}/v1/restore`, { method: "POST", headers, body: file });
  const body = await response.json();
  return { status: response.status, body, fight: new Fight(node, body.id, body.tokens) };
}
