import { freshDatabase, redisUrl, startServer } from "@affray/infra/testing";
import postgres from "postgres";

export type Node = Awaited<ReturnType<typeof startNode>>;

/** Many tests flood a node on purpose. Those of the limits switch them on. */
const UNLIMITED = { AFFRAY_RATE_LIMITS: "off" };

export const SMALL_HEAP = { NODE_OPTIONS: "--max-old-space-size=256" };

export async function startNode(settings = {}) {
  const env = { DATABASE_URL: await freshDatabase(), ...UNLIMITED, ...settings };
  return Object.assign(await startServer({ env }), { env });
}

/** Two nodes, started at once on one new database. */
export async function startPair(settings = {}) {
  const env = { DATABASE_URL: await freshDatabase(), REDIS_URL: redisUrl(), ...UNLIMITED, ...settings };
  const [a, b] = await Promise.all([startServer({ env }), startServer({ env })]);
  return { a, b, env };
}

/** The stores that a node can have, each as the settings that choose it. */
export const STORES = [
  { store: "Postgres", settings: async () => ({ DATABASE_URL: await freshDatabase() }) },
  { store: "the embedded store", settings: async () => ({}) },
];

export async function query(url, text, values = []) {
  const sql = postgres(url, { onnotice: () => {} });
  try {
    return [...(await sql.unsafe(text, values))];
  } finally {
    await sql.end();
  }
}

export async function metric(node, name) {
  const text = await (await fetch(`${node.url}/metrics`)).text();
  return Number(new RegExp(`^affray_${name} (.*)$`, "m").exec(text)[1]);
}

/** An object as the body is sent as JSON, and a string as it is. */
export async function http(node, method, path, token, body) {
  const response = await fetch(node.url + path, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { "content-type": "application/json" }),
    },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = /^application\/json\b/.test(response.headers.get("content-type"));
  return { status: response.status, text, body: isJson ? JSON.parse(text) : undefined };
}
