import postgres from "postgres";
import { expect, test } from "vitest";
import { Relay, startPrimary } from "../../testing/index.ts";

async function run(url, statement) {
  const sql = postgres(url, { max: 1 });
  return (await sql.unsafe(statement).finally(() => sql.end())).map(({ n }) => n);
}

test("a replica follows its primary until it lags, and once promoted goes on without what it missed", async () => {
  const primary = await startPrimary();
  const address = await Relay.to(primary.url);
  const replica = await primary.startReplica();
  await run(address.url, "create table rows as select 1 as n");
  await replica.lag();
  await run(address.url, "insert into rows values (2)");
  await expect(run(replica.url, "insert into rows values (0)")).rejects.toThrow("read-only");

  await primary.remove();
  await replica.promote();
  address.pointAt(replica.url);
  await run(address.url, "insert into rows values (3)");

  const next = await replica.startReplica();
  await next.catchUp();
  expect(await run(next.url, "select n from rows order by n")).toEqual([1, 3]);
});
