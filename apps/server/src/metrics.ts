import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics() {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string) => ({ name: `affray_${name}`, help, registers: [registry] });

  return {
    registry,
    fights: new Gauge(named("fights_in_memory", "Fights that this node holds in memory.")),
    sockets: new Gauge(named("sockets", "Open sockets.")),
    busUp: new Gauge(named("redis_up", "1 while this node is connected to Redis.")),
    commands: new Histogram({
      ...named("command_seconds", "Time from a command's arrival to its answer."),
      labelNames: ["outcome"],
      buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    }),
    batches: new Histogram({ ...named("append_batch_entries", "Entries in one append."), buckets: [1, 4, 16, 64] }),
    racesLost: new Counter(named("races_lost_total", "Commands decided again because another node wrote first.")),
    entriesRead: new Counter(named("entries_read_total", "Entries read back from the database.")),
    rateLimited: new Counter({
      ...named("rate_limited_total", "Commands, requests and sockets turned away as too many."),
      labelNames: ["limit"],
    }),
    slowSockets: new Counter(named("slow_sockets_total", "Sockets closed because they stopped reading.")),
  };
}
