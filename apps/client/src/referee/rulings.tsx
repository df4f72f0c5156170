import { type Combatant, type Command, type Condition, type Effect, LIMITS } from "@affray/protocol/client";
import { useState } from "preact/hooks";
import { useTable } from "../fight/table.ts";
import { Labelled, RequestButton } from "../ui/controls.tsx";
import { useAttempt } from "../ui/requests.ts";
import { RefusalNote } from "../ui/states.tsx";

const MODIFIERS = [
  ["attack", "Attack"],
  ["damage", "Damage"],
  ["defence", "Defence"],
  ["save", "Saves"],
  ["attacks", "Attacks"],
] as const;

type Read = (name: string) => string;

/** Damage, healing, a modifier or a timed condition, on all who are selected. */
export function Rulings({ selected }: { selected: Combatant[] }) {
  const { send } = useTable();
  const [kind, setKind] = useState<"wounds" | "condition">("wounds");
  const { busy, refusal, run } = useAttempt();
  const targets = selected.map(({ id }) => id);
  const held = new Set(selected.flatMap(({ conditions }) => conditions.map(({ name }) => name)));

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = new FormData(form, event.submitter);
    const command = rulingOf((name) => String(fields.get(name) ?? "").trim(), targets);
    run(
      () => send(command),
      () => form.reset(),
    );
  }

  const tab = (own: typeof kind, label: string) => (
    <button type="button" class="quiet small" aria-pressed={kind === own} onClick={() => setKind(own)}>
      {label}
    </button>
  );
  const submitter = (type: Command["type"], label: string) => (
    <button type="submit" name="type" value={type} aria-busy={busy}>
      {label}
    </button>
  );

  return (
    <form class="rulings stack" aria-label="A ruling" onSubmit={submit}>
      <div class="row">
        {tab("wounds", "Wounds")}
        {tab("condition", "Modifier or condition")}
      </div>
      {kind === "condition" && <ConditionFields />}
      <div class="row inline-form">
        {kind === "wounds" && (
          <Labelled label="Amount">
            <input name="amount" required placeholder="3 or 2d6" />
          </Labelled>
        )}
        <Labelled label="Note">
          <input name="note" maxLength={LIMITS.noteLength} placeholder="A brazier tips" />
        </Labelled>
      </div>
      <div class="pair">
        {kind === "wounds" ? submitter("damage", "Damage") : submitter("afflict", "Apply")}
        {kind === "wounds" && submitter("heal", "Heal")}
      </div>
      <RefusalNote refusal={refusal} />
      {held.size > 0 && (
        <div class="row">
          {[...held].map((name) => {
            const holders = selected.filter(({ conditions }) => conditions.some((each) => each.name === name));
            const relieve = () => send({ type: "relieve", name, targets: holders.map(({ id }) => id) });
            return (
              <RequestButton key={name} class="small" request={relieve}>
                Lift “{name}”
              </RequestButton>
            );
          })}
        </div>
      )}
    </form>
  );
}

function ConditionFields() {
  return (
    <>
      <div class="row inline-form">
        <Labelled label="Condition">
          <input name="name" required maxLength={LIMITS.nameLength} placeholder="Blinded" />
        </Labelled>
        <Labelled label="Rounds">
          <input name="rounds" type="number" min={1} placeholder="Until lifted" />
        </Labelled>
      </div>
      <fieldset>
        <legend>Modifiers (plus helps them)</legend>
        <div class="modifiers">
          {MODIFIERS.map(([name, label]) => (
            <Labelled key={name} label={label}>
              <input name={name} type="number" placeholder="0" />
            </Labelled>
          ))}
        </div>
      </fieldset>
      <label class="row">
        <input name="helpless" type="checkbox" /> Cannot act
      </label>
    </>
  );
}

function rulingOf(read: Read, targets: string[]): Command {
  const note = read("note") || undefined;
  const type = read("type");
  if (type === "damage" || type === "heal") return { type, targets, amount: countOrDice(read("amount")), note };
  return { type: "afflict", targets, condition: conditionOf(read), note };
}

function conditionOf(read: Read): Condition {
  const effect: Effect = read("helpless") ? { helpless: true } : {};
  for (const [name] of MODIFIERS) if (Number(read(name))) effect[name] = Number(read(name));
  return {
    name: read("name"),
    rounds: Number(read("rounds")) || undefined,
    effect: Object.keys(effect).length > 0 ? effect : undefined,
  };
}

export function countOrDice(text: string): number | string {
  return /^-?\d+$/.test(text.trim()) ? Number(text) : text;
}
