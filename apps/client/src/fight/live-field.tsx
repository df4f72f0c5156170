import { Field, type FieldProps } from "../field/field.tsx";
import { situationOf } from "../field/situation.ts";
import { Sentence } from "../log/log.tsx";
import { Countdown } from "./countdown.tsx";
import { viewAt } from "./playback.ts";
import { Watchers } from "./presence.tsx";
import { useTable } from "./table.ts";

/** The live field: it plays each round out, and lends its taps to an order that is being put together. */
export function LiveField({ selected, onPick }: Pick<FieldProps, "selected" | "onPick">) {
  const { view, session } = useTable();
  const aim = session.aim.value;
  const moment = aim ? undefined : session.playback.moment.value;
  return (
    <Field
      view={moment ? viewAt(moment, view) : view}
      beat={moment?.told.at(-1)}
      selected={selected}
      onPick={aim?.onPick ?? (aim?.reach ? undefined : onPick)}
      reach={aim?.reach}
      aside={
        <span class="row">
          <Countdown />
          <Watchers />
        </span>
      }
    >
      <Ticker />
    </Field>
  );
}

/** The die that is being rolled, or else who is being waited for. */
export function Ticker() {
  const { view, session } = useTable();
  const told = session.playback.moment.value?.told;
  const beat = told?.at(-1);
  if (!beat) return <p class="ticker">{situationOf(view)}</p>;
  return (
    <div class="ticker playing">
      <p key={told?.length}>
        <Sentence event={beat} />
      </p>
      <button type="button" class="small" onClick={() => session.playback.skip()}>
        Skip
      </button>
    </div>
  );
}
