import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../../setup/steps.js";
import { list, read } from "./repository.ts";

const isFile = (path) => /\.\w+$/.test(path);

export const sourceFilesIn = (folder) =>
  list(folder)
    .filter((path) => !path.endsWith("/node_modules"))
    .flatMap((path) => (statSync(join(ROOT, path)).isDirectory() ? sourceFilesIn(path) : [path]))
    .filter((path) => /\.(tsx?|js)$/.test(path));

/** Every relative import, those of types alone included. */
export const importsOf = (files) =>
  files.flatMap((from) =>
    [...read(from).matchAll(/(?:from|import) ?\(?"(\.[^"]+)"/g)].map(([, to]) => ({
      from,
      to: join(dirname(from), to),
    })),
  );

/** An import counts as an arrow between two children of one folder, each a subfolder or a file. */
export function cyclesThroughFolders(arrows) {
  const next = new Map();
  for (const { from, to } of arrows) {
    const [here, there] = [from.split("/"), to.split("/")];
    const depth = here.findIndex((name, index) => name !== there[index]) + 1;
    const [child, sibling] = [here, there].map((names) => names.slice(0, depth).join("/"));
    next.set(child, new Set(next.get(child)).add(sibling));
  }

  function shortestCycleFrom(start) {
    const ways = new Map([[start, start]]);
    for (const [node, way] of ways) {
      for (const other of next.get(node) ?? []) {
        if (other === start) return [`${way} -> ${start}`];
        if (!ways.has(other)) ways.set(other, `${way} -> ${other}`);
      }
    }
    return [];
  }
  return [...next.keys()].filter((path) => !isFile(path)).flatMap(shortestCycleFrom);
}
