import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { ExportProps } from "./downloads.tsx";

const Downloads = lazy(async () => (await import("./downloads.tsx")).Downloads);

/** Opens the downloads and the check of the dice, whose code is fetched only then. */
export function ExportButton(props: ExportProps) {
  const [open, setOpen] = useState(false);
  return (
    <div class="row">
      <button type="button" class="small" onClick={() => setOpen(true)}>
        Download or check the log
      </button>
      {open && (
        <Dialog title="The log" onClose={() => setOpen(false)}>
          <Downloads {...props} />
        </Dialog>
      )}
    </div>
  );
}
