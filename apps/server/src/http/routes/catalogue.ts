import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Example } from "@affray/protocol";
import { describeRuleset, listRulesets, RULESETS } from "@affray/rules";
import type { FastifyInstance } from "fastify";
import { EXAMPLES_FOLDER } from "../../installation.ts";
import { must } from "../errors.ts";

const FIRST_EXAMPLE = "the-ford";

export function catalogueRoutes(app: FastifyInstance): void {
  app.get("/v1/rulesets", async () => listRulesets(RULESETS));
  app.get<{ Params: { id: string } }>("/v1/rulesets/:id", async ({ params }) =>
    must(describeRuleset(RULESETS, params.id)),
  );

  let examples: Example[] | undefined;
  app.get("/v1/examples", async () => {
    examples ??= await readExamples();
    return examples;
  });
}

async function readExamples(): Promise<Example[]> {
  const files = (await readdir(EXAMPLES_FOLDER)).filter((file) => file.endsWith(".json")).sort();
  const examples = await Promise.all(
    files.map(async (file) => ({
      id: basename(file, ".json"),
      encounter: JSON.parse(await readFile(join(EXAMPLES_FOLDER, file), "utf8")),
    })),
  );
  return examples.sort((a, b) => Number(b.id === FIRST_EXAMPLE) - Number(a.id === FIRST_EXAMPLE));
}
