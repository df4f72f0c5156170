import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./icon.tsx";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** The parts of the nearest dialog that hold unsaved work. */
const WorkContext = createContext<Set<string> | undefined>(undefined);

/** Open for as long as it is drawn. The browser traps the focus, closes it on Escape, and gives the focus back. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [work] = useState(() => new Set<string>());
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  const requestClose = () => (work.size > 0 ? setAsking(true) : onClose());

  function cancel(event: Event) {
    // A file picker's `cancel` bubbles up to here too.
    if (event.target !== dialog.current) return;
    if (work.size > 0) event.preventDefault();
    requestClose();
  }

  // A browser lets a page refuse only the first of two Escapes in a row.
  const reopen = () => work.size > 0 && dialog.current?.showModal();

  return (
    <dialog ref={dialog} class={wide ? "wide" : undefined} aria-labelledby={heading} onCancel={cancel} onClose={reopen}>
      <header class="row spread">
        <h2 id={heading}>{title}</h2>
        <button type="button" class="quiet square" aria-label="Close" onClick={requestClose}>
          <Icon name="close" />
        </button>
      </header>
      {asking && (
        <div class="warning row" role="alert">
          <span>What you entered here will be lost.</span>
          <button ref={focus} type="button" class="small primary" onClick={() => setAsking(false)}>
            Keep editing
          </button>
          <button type="button" class="small danger" onClick={onClose}>
            Discard and close
          </button>
        </div>
      )}
      <div class="stack">
        <WorkContext.Provider value={work}>{children}</WorkContext.Provider>
      </div>
    </dialog>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}

/** While this is drawn, the dialog around it, if any, asks before it closes. */
export function UnsavedWork() {
  const work = useContext(WorkContext);
  const id = useId();
  useLayoutEffect(() => {
    work?.add(id);
    return () => work?.delete(id);
  }, []);
  return null;
}
