import { freshDatabase, startPgBouncer, startPostgres, startServer, temporaryFolder } from "@affray/infra/testing";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { connectToPostgres } from "../../src/store/postgres/connect.ts";
import { affray, fileOf, oneLine } from "../support/command.ts";
import { Fight, say } from "../support/fight.ts";
import { http, metric, startNode, startPair } from "../support/nodes.ts";

let data: string;
beforeAll(async () => {
  data = temporaryFolder();
  const node = await startServer({ env: { AFFRAY_DATA: data } });
  await Fight.create(node);
  await node.stop();
});

async function open(url) {
  const database = await connectToPostgres(url);
  onTestFinished(() => database.close());
  return database.sql;
}

const idleLimit = async (sql) => (await sql`show idle_in_transaction_session_timeout`.values())[0][0];

test("a direct connection prepares its statements, and its whole session has the limit on idle transactions", async () => {
  const sql = await open(await freshDatabase());
  expect(await sql`select name from pg_prepared_statements where ${true}`).not.toHaveLength(0);
  expect(await idleLimit(sql)).toBe("10s");
});

describe.each(["session", "transaction"])("through PgBouncer in %s mode", (mode) => {
  const pooled = async () => startPgBouncer(await freshDatabase(), mode);

  test("two nodes migrate at once, race for the same fights and restore one, beside the command line", async () => {
    const url = await pooled();
    const { a, b } = await startPair({ DATABASE_URL: url });
    const fights = await Promise.all(Array.from({ length: 12 }, () => Fight.create(a)));
    await Promise.all(
      fights.map(async (fight) => {
        const [here, there] = [await fight.join(), await fight.on(b).join()];
        await here.do({ type: "start" });
        const lines = [here, there].flatMap((socket) => Array.from({ length: 10 }, () => socket.do(say("Mine"))));
        await Promise.all([...lines, fight.log(), fight.on(b).log()]);
        expect(await there.do({ type: "resolve" })).toBe(23);
        await here.reach(23);
        expect(here.view).toEqual((await fight.on(b).get()).view);
      }),
    );

    const [{ id, tokens }] = fights;
    const exported = await affray("export", "--whole", `${a.url}/#/fights/${id}?token=${tokens.referee}`);
    const restored = JSON.parse((await affray("restore", fileOf(exported.stdout), "--server", b.url, "--json")).stdout);
    expect(await new Fight(a, restored.id, restored.tokens).do(say("Back"))).toBeGreaterThan(23);
    expect(JSON.parse((await affray("fights", "--json", "--database-url", url)).stdout)).toHaveLength(13);
    expect(await affray("referee-link", id, "--database-url", url)).toMatchObject({ code: 0 });

    for (const node of [a, b]) {
      expect(await metric(node, 'command_seconds_count.outcome="failed".')).toBe(0);
      expect(node.output()).toContain('"pooled":true');
      expect(node.output()).not.toMatch(/"level":[45]0/);
    }
  }, 180_000);

  test("an embedded store is moved in", async () => {
    const moved = await affray("move", "--data", data, "--database-url", await pooled());
    expect(moved).toMatchObject({ code: 0, stdout: expect.stringContaining("fights: 1,") });
  });

  test("a flood of queries gets its own answers, and a transaction has the limit on idling", async () => {
    const sql = await open(await pooled());
    const numbers = Array.from({ length: 500 }, (_, index) => index);
    const answers = await Promise.all(numbers.map((n) => sql`select n from unnest(${[n]}::integer[]) as n`));
    expect(answers.map(([{ n }]) => n)).toEqual(numbers);
    expect(await sql.begin(idleLimit)).toBe("10s");
    expect(await idleLimit(sql)).toBe("0");
  });

  test("a wrong password or database fails at once", async () => {
    const url = await pooled();
    for (const wrong of [{ password: "hunter2" }, { username: "nobody" }, { pathname: "mistyped" }]) {
      const result = await affray("serve", "--port", "0", "--database-url", Object.assign(new URL(url), wrong).href);
      expect(result).toEqual({ code: 1, ...oneLine("Cannot use the database") });
    }
  });
});

test("a node waits for a Postgres that is down behind its PgBouncer", async () => {
  const postgres = await startPostgres();
  await postgres.stop();
  const node = await startNode({ DATABASE_URL: await startPgBouncer(postgres.url, "transaction") });
  expect(await http(node, "GET", "/readyz")).toMatchObject({ status: 503 });
  await postgres.start();
  // PgBouncer lets 15 s pass before it tries again.
  await expect.poll(() => http(node, "GET", "/readyz"), { timeout: 50_000 }).toMatchObject({ status: 200 });
  await Fight.create(node);
}, 120_000);
