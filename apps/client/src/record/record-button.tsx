import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { RecordProps } from "./record.tsx";

const FightRecord = lazy(async () => (await import("./record.tsx")).FightRecord);

/** Opens the downloads and the check of the dice, whose code is fetched only then. */
export function RecordButton(props: RecordProps) {
  const [open, setOpen] = useState(false);
  return (
    <div class="row">
      <button type="button" class="small" onClick={() => setOpen(true)}>
        Download or check the log
      </button>
      {open && (
        <Dialog title="The log" onClose={() => setOpen(false)}>
          <FightRecord {...props} />
        </Dialog>
      )}
    </div>
  );
}
