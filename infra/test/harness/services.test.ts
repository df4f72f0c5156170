import { Redis } from "ioredis";
import postgres from "postgres";
import { expect, test } from "vitest";
import { freshDatabase, launchChromium, redisUrl, startPostgres, startRedis } from "../../testing/index.ts";

async function query(url, text) {
  const sql = postgres(url, { max: 1, connect_timeout: 2 });
  try {
    return [...(await sql.unsafe(text))];
  } finally {
    await sql.end({ timeout: 0 });
  }
}

async function ping(url) {
  const redis = new Redis(url, { retryStrategy: () => null }).on("error", () => {});
  try {
    return await redis.ping();
  } finally {
    redis.disconnect();
  }
}

test("a fresh database holds nothing of another's", async () => {
  const [first, second] = await Promise.all([freshDatabase(), freshDatabase()]);
  await query(first, "create table marks (mark int)");
  await expect(query(second, "select * from marks")).rejects.toThrow("does not exist");
});

test("a test's own Postgres comes back at the same address with its data", async () => {
  const service = await startPostgres();
  await query(service.url, "create table marks as select 7 as mark");
  await service.stop();
  await expect(query(service.url, "select 1")).rejects.toThrow();
  await service.start();
  expect(await query(service.url, "select * from marks")).toEqual([{ mark: 7 }]);
});

test("a test's own Redis stops and starts, while the shared one goes on", async () => {
  const service = await startRedis();
  await service.stop();
  await expect(ping(service.url)).rejects.toThrow();
  expect(await ping(redisUrl())).toBe("PONG");
  await service.start();
  expect(await ping(service.url)).toBe("PONG");
});

test("Chromium runs a page's script", async () => {
  const page = await (await launchChromium()).newPage();
  await page.setContent("<script>document.title = 6 * 7</script>");
  expect(await page.title()).toBe("42");
});
