// Loaded into every measured server, so that all of them report their use of the machine in the same way.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

function report() {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  console.log(`usage ${JSON.stringify({ cpuMicros: user + system, rss, heapUsed })}`);
}

process.on("SIGUSR2", report);
process.on("SIGHUP", () => {
  setFlagsFromString("--expose-gc");
  // The first collection only finds some of the garbage that the second frees.
  runInNewContext("gc(); gc()");
  setTimeout(report, 200);
});
