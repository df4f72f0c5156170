// The least that a server can do and still keep what it relays: group commit, local delivery, then a publish.
import { Redis } from "ioredis";
import postgres from "postgres";
import { relayOverWs } from "./rooms.ts";
import { entryAt } from "./setting.ts";

const sql = postgres(process.env.DATABASE_URL ?? "");
const redis = new Redis(process.env.REDIS_URL ?? "", { enableAutoPipelining: true });
await sql`create table entries (room text, seq integer, events text not null, primary key (room, seq))`;

let waiting: { room: string; seq: number; json: string; deliver(json: string): void }[] = [];
let writing = false;

async function write(): Promise<void> {
  while (waiting.length > 0) {
    const batch = waiting;
    waiting = [];
    await sql`
      insert into entries select * from unnest(
        ${batch.map(({ room }) => room)}::text[],
        ${batch.map(({ seq }) => seq)}::integer[],
        string_to_array(${batch.map(({ json }) => json).join("\n")}::text, chr(10)))`;
    for (const { room, json, deliver } of batch) {
      deliver(json);
      void redis.publish(room, json);
    }
  }
  writing = false;
}

relayOverWs((room, seq, deliver) => {
  waiting.push({ room, seq, json: JSON.stringify(entryAt(seq)), deliver });
  if (!writing) setImmediate(write);
  writing = true;
});
