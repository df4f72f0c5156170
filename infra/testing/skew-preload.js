// Preloaded into a node by `SkewedClock`. Like setting the machine's clock, it leaves timers and `performance` alone.
import { readFileSync } from "node:fs";

const file = String(process.env.CLOCK_SKEW_FILE);
const trueNow = Date.now;
let [skew, readAt] = [0, -Infinity];

Date.now = () => {
  const now = trueNow();
  if (now - readAt >= 20) [skew, readAt] = [Number(readFileSync(file, "utf8")), now];
  return now + skew;
};

globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
});
