// Plays one character under any ruleset, knowing only what its prompts say.
//   node examples/bot.js 'INVITE-LINK' [NAME]
import { api, connect } from "affray/client";
import WebSocket from "ws";

const [link = "", name = "Bot"] = process.argv.slice(2);
const [, url, fight, invite] = /^(.+)#\/join\/(\w+)\?.*?token=(\w+)/.exec(link) ?? stop("Give me an invite link.");
const seated = await api({ url, token: invite }).takeSeat(fight, name);
if (!seated.ok) stop(seated.refusal.message);

const table = connect({ url, fight, token: seated.value.token, WebSocket, follow: false });
const roll = (sides) => 1 + Math.floor(Math.random() * sides);
const allowed = (options) => options.filter(({ why }) => !why);
const anyOf = (options) => options[roll(options.length) - 1];
const done = new Set();

table.send({ type: "policy", ask: true, realDice: true });
table.subscribe(({ status, error, view, prompt }) => {
  if (status === "closed" && error) stop(error.message);
  if (status !== "live" || !prompt) return;
  if (view.phase === "ended") return table.close();

  const free = view.combatants.find(({ player, seat }) => player && !seat);
  const playing = view.combatants.some(({ seat }) => seat?.id === seated.value.seat.id);
  if (free && !playing) once(`claim ${free.id}`, { type: "claim", combatant: free.id });
  for (const question of prompt.questions) once(question.id, answerTo(question));
  for (const combatant of prompt.combatants) {
    if (view.phase !== "orders" || combatant.order || !combatant.standing) continue;
    const order = { type: "order", step: prompt.step, combatant: combatant.id, ...orderFor(combatant) };
    once(`order ${prompt.step} ${combatant.id}`, order);
  }
});

/** Mostly the standing order, and now and then another lasting action, with its slots left to their defaults. */
function orderFor({ standing, actions }) {
  const whim = roll(4) === 1 && anyOf(allowed(actions).filter(({ once }) => !once));
  return whim ? { action: whim.id } : { action: standing.action, args: standing.args };
}

function answerTo({ id, type, sides, choices }) {
  const answer = type === "dice" ? { faces: sides.map(roll) } : { choice: anyOf(allowed(choices)).id };
  return { type: "answer", question: id, ...answer };
}

/** The state changes more often than the prompt does, so the same thing is asked of us many times. */
async function once(key, command) {
  if (done.has(key)) return;
  done.add(key);
  const answer = await table.send(command);
  console.log(`${command.type}: ${answer.code ?? answer.type}`);
}

function stop(message) {
  console.error(message);
  process.exit(1);
}
