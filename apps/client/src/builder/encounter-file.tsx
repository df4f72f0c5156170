import { type Encounter, LIMITS, type Result } from "@affray/protocol/client";
import { refused } from "../services/results.ts";
import { server } from "../services/server.ts";
import { isFields } from "../sheet/schema.ts";
import { Collapsible } from "../ui/collapsible.tsx";
import { FileField } from "../ui/file-field.tsx";
import { useRequest } from "../ui/requests.ts";
import { RefusalNote } from "../ui/states.tsx";

/** The encounter as JSON, for another browser or for the command line. */
export function EncounterFile({ encounter, onOpen }: { encounter: Encounter; onOpen: (encounter: Encounter) => void }) {
  const { refusal, run } = useRequest();
  const json = `${JSON.stringify(encounter, null, 2)}\n`;
  return (
    <Collapsible summary="Download or open a file">
      <div class="row spread file">
        <a
          class="button"
          download={`${encounter.title ?? "encounter"}.json`}
          href={`data:application/json,${encodeURIComponent(json)}`}
        >
          Download this encounter
        </a>
        <FileField
          label="Open an encounter file"
          accept=".json,application/json"
          onChoose={(file) => run(() => readEncounter(file), onOpen)}
        />
        <RefusalNote refusal={refusal} />
      </div>
    </Collapsible>
  );
}

async function readEncounter(file: File): Promise<Result<Encounter>> {
  const refuse = (why: string): Result<never> => refused("invalid", `${file.name} ${why}.`);
  if (file.size > LIMITS.encounterBytes) return refuse(`is over ${LIMITS.encounterBytes} bytes`);
  const read: unknown = await file
    .text()
    .then(JSON.parse)
    .catch(() => undefined);
  if (read === undefined) return refuse("is not JSON");
  if (!looksLikeEncounter(read))
    return refuse('is not an encounter: it needs a "ruleset", and "combatants" that each have a "side"');
  const ruleset = await server().ruleset(read.ruleset);
  return ruleset.ok ? { ok: true, value: read } : ruleset;
}

/** Checks only what the builder needs to draw it. The server names any other fault, which can be fixed there. */
function looksLikeEncounter(value: unknown): value is Encounter {
  if (!isFields(value) || typeof value.ruleset !== "string" || !Array.isArray(value.combatants)) return false;
  const isText = (text: unknown) => text === undefined || typeof text === "string";
  const isCreature = (one: unknown) => isFields(one) && [one.name, one.from, one.alias].every(isText);
  const isLine = (line: unknown) =>
    isFields(line) && typeof line.side === "string" && isCreature(line) && isCreature(line.mount ?? {});
  return isText(value.title) && value.combatants.length <= LIMITS.combatants && value.combatants.every(isLine);
}
