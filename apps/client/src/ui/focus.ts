/**
 * A control often disappears once it is used, as when an order is sealed. The browser then drops the focus.
 * This gives it to the nearest section that is left, so that a keyboard or a screen reader keeps its place.
 */
export function keepFocusInPlace(): void {
  let focusPath: EventTarget[] = [];
  document.addEventListener("focusin", (event) => (focusPath = event.composedPath()));

  new MutationObserver(() => {
    const [focused] = focusPath;
    if (!focused || isVisible(focused) || ![document.body, focused].includes(document.activeElement ?? focused)) return;
    const section = focusPath.filter(isVisible).find((element) => element.matches("section, main"));
    focusPath = [];
    if (!section) return;
    if (!section.hasAttribute("tabindex")) section.tabIndex = -1;
    section.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
}

/** A `ref` for what must be seen when it appears, though it may be beyond the edge of a dialog or a column. */
export function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function isVisible(target: EventTarget): target is HTMLElement {
  return target instanceof Element && target.checkVisibility();
}
