import type { Action, Arg, Args, Point, Slot, View } from "@affray/protocol/client";
import { healthText } from "../field/words.ts";
import { useTable } from "../fight/table.ts";
import { Labelled, onceOnly } from "../ui/controls.tsx";

export type Draft = Record<string, Arg | undefined>;
type SlotOf<T extends Slot["type"]> = Extract<Slot, { type: T }>;
type ListSlot = SlotOf<"combatant" | "combatants" | "choice">;

export function allows(slot: Slot, id: Arg | undefined): boolean {
  return "choices" in slot && slot.choices.some((choice) => choice.id === id && !choice.why);
}

/** Whether the slot leaves anything to decide. */
export function isOpen(slot: Slot): boolean {
  if (slot.type === "number") return slot.min < slot.max;
  if (slot.type === "point") return slot.within > 0;
  return slot.choices.filter(({ why }) => !why).length > (slot.optional ? 0 : 1);
}

/** The slot whose choosing gives the order, which is what makes an attack two taps: the target, or all that is asked. */
export function decidingSlot({ slots }: Action): Slot | undefined {
  const isTarget = ({ type }: Slot) => type === "combatant";
  const [asked, ...more] = slots.filter((slot) => isOpen(slot) && !slot.optional);
  const target = slots.find((slot) => isTarget(slot) && !slot.optional);
  if (target || !asked) return target ?? slots.find((slot) => isTarget(slot) && isOpen(slot));
  return more.length === 0 && (asked.type === "choice" || asked.type === "point") ? asked : undefined;
}

/** Starts from the choices made last time, where they are still allowed. */
export function draftOf({ slots }: Action, last: Args = {}): Draft {
  const kept = (slot: Slot) => {
    const value = last[slot.name];
    if (slot.type === "number") return typeof value === "number" && value >= slot.min && value <= slot.max;
    return allows(slot, value);
  };
  return Object.fromEntries(slots.map((slot) => [slot.name, kept(slot) ? last[slot.name] : slot.default]));
}

export function argsOf(draft: Draft): Args {
  return Object.fromEntries(Object.entries(draft).filter((entry): entry is [string, Arg] => entry[1] !== undefined));
}

export function toggled(ids: Arg | readonly string[] | undefined, id: string): string[] {
  const list: readonly string[] = Array.isArray(ids) ? ids : [];
  return list.includes(id) ? list.filter((other) => other !== id) : [...list, id];
}

export function pointIn(value: Arg | undefined): Point | undefined {
  return typeof value === "object" && !Array.isArray(value) ? value : undefined;
}

function choicesOf(slot: ListSlot, view: View) {
  if (slot.type === "choice") return slot.choices;
  return slot.choices.map((choice) => {
    const combatant = view.combatants.find(({ id }) => id === choice.id);
    const detail = [combatant && healthText(combatant), choice.detail].filter(Boolean).join(" · ");
    return { ...choice, label: combatant?.name ?? "Someone", detail };
  });
}

interface SlotProps<S extends Slot = Slot> {
  slot: S;
  value: Arg | undefined;
  onChange: (value: Arg | undefined) => void;
}

export function SlotInput({ slot, deciding, ...props }: SlotProps & { deciding: boolean }) {
  if (slot.type === "point") return <PointInput slot={slot} {...props} />;
  if (slot.type === "number") return <NumberInput slot={slot} {...props} />;
  return deciding || slot.type === "combatants" ? <Buttons slot={slot} {...props} /> : <Menu slot={slot} {...props} />;
}

/** A button with its detail under its label or, when greyed, the reason. */
export function Option(props: {
  label: string;
  detail?: string;
  why?: string;
  pressed?: boolean;
  onClick: () => void;
}) {
  const note = props.why ?? props.detail;
  return (
    <button
      type="button"
      class="option"
      disabled={!!props.why}
      aria-pressed={props.pressed}
      onClick={onceOnly(props.onClick)}
    >
      <span>{props.label}</span> {note && <small>{note}</small>}
    </button>
  );
}

function Buttons({ slot, value, onChange }: SlotProps<ListSlot>) {
  const { view } = useTable();
  const several = slot.type === "combatants";
  return (
    <fieldset>
      <legend>{several ? `${slot.label} (up to ${slot.most})` : slot.label}</legend>
      <div class="columns">
        {choicesOf(slot, view)
          .toSorted((a, b) => Number(!!a.why) - Number(!!b.why))
          .map(({ id, ...choice }) => (
            <Option
              key={id}
              {...choice}
              pressed={several ? Array.isArray(value) && value.includes(id) : undefined}
              onClick={() => onChange(several ? toggled(value, id) : id)}
            />
          ))}
        {slot.optional && !several && <Option label="None in particular" onClick={() => onChange(undefined)} />}
      </div>
    </fieldset>
  );
}

function Menu({ slot, value, onChange }: SlotProps<ListSlot>) {
  const choices = choicesOf(slot, useTable().view);
  return (
    <Labelled label={slot.label} hint={choices.find(({ id }) => id === value)?.detail}>
      <select value={String(value ?? "")} onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}>
        {slot.optional && <option value="">–</option>}
        {choices.map(({ id, label, why }) => (
          <option key={id} value={id} disabled={!!why}>
            {why ? `${label} (${why})` : label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

function NumberInput({ slot, value, onChange }: SlotProps<SlotOf<"number">>) {
  return (
    <Labelled label={slot.label} hint={`${slot.min} to ${slot.max}`}>
      <input
        type="number"
        min={slot.min}
        max={slot.max}
        defaultValue={String(value ?? "")}
        onInput={({ currentTarget }) => onChange(currentTarget.value ? currentTarget.valueAsNumber : undefined)}
      />
    </Labelled>
  );
}

const AXES = [
  ["x", "Feet right"],
  ["y", "Feet down"],
] as const;

/** The map is the quick way to a point. These fields are the keyboard's. */
function PointInput({ slot, value, onChange }: SlotProps<SlotOf<"point">>) {
  const point = pointIn(value) ?? slot.from;
  return (
    <fieldset class="point">
      <legend>{slot.label}</legend>
      <p>Tap the map, within {slot.within} ft.</p>
      <div class="columns">
        {AXES.map(([axis, label]) => (
          <Labelled key={axis} label={label}>
            <input
              type="number"
              step="any"
              value={Math.round((point[axis] - slot.from[axis]) * 10) / 10}
              onChange={({ currentTarget }) =>
                onChange({ ...point, [axis]: slot.from[axis] + Number(currentTarget.value) })
              }
            />
          </Labelled>
        ))}
      </div>
    </fieldset>
  );
}
