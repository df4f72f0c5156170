import { pino } from "pino";
import { expect, onTestFinished, test, vi } from "vitest";
import { explainFailure } from "../../src/failures.ts";

test("each cause of an outage is logged at once, and then once a minute", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const reasons = [];
  const logger = pino({}, { write: (line) => reasons.push(JSON.parse(line).reason) });
  const fail = (code) => explainFailure(Object.assign(new Error(code), { code }), logger.child({}));

  for (let quarter = 0; quarter < 4 * 90; quarter++) {
    expect(fail("ECONNREFUSED").code).toBe("unavailable");
    vi.advanceTimersByTime(250);
  }
  fail("ENOTFOUND");
  expect(reasons).toEqual(["ECONNREFUSED", "ECONNREFUSED", "ENOTFOUND"]);
});
