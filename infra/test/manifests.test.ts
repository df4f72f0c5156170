import { expect, test } from "vitest";
import { list, read } from "./support/repository.ts";

const manifestOf = (folder) => JSON.parse(read(`${folder}/package.json`));
const librariesIn = (dependencies = {}) =>
  Object.entries(dependencies).filter(([name]) => !name.startsWith("@affray/"));

test("the root's dependencies are exactly the libraries of the packages bundled into the server", () => {
  const bundled = ["apps/server", ...list("packages")].flatMap((folder) =>
    librariesIn(manifestOf(folder).dependencies),
  );
  expect(manifestOf(".").dependencies).toEqual(Object.fromEntries(bundled));
});

test("every package that uses a library asks for the same version", () => {
  const asked = [".", "infra", "infra/bench", ...list("apps"), ...list("packages")]
    .map(manifestOf)
    .flatMap(({ dependencies, devDependencies }) => librariesIn({ ...dependencies, ...devDependencies }));
  const last = new Map(asked);
  expect(asked.filter(([name, version]) => last.get(name) !== version)).toEqual([]);
});

test("the root asks for nothing that only pnpm understands, which would break an install from git", () => {
  expect(read("package.json")).not.toMatch(/"(workspace|catalog):/);
});

test("the lockfile names no host to download from, so it works with any registry", () => {
  expect(read("pnpm-lock.yaml")).not.toMatch(/tarball:|resolution:.*https?:/);
});
