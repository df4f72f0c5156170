/**
 * A control often goes once it is used: an order is sealed, a question answered. The browser then drops the focus.
 * This gives it to the nearest section that is left, so that a keyboard or a screen reader keeps its place.
 */
export function keepFocusInPlace(): void {
  let trail: EventTarget[] = [];
  document.addEventListener("focusin", (event) => (trail = event.composedPath()));

  new MutationObserver(() => {
    const [focused] = trail;
    if (!focused || isOnShow(focused) || ![document.body, focused].includes(document.activeElement ?? focused)) return;
    const section = trail.filter(isOnShow).find((element) => element.matches("section, main"));
    trail = [];
    if (!section) return;
    if (!section.hasAttribute("tabindex")) section.tabIndex = -1;
    section.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
}

/** A `ref` for what must be seen when it appears, though it may be beyond the edge of a dialog or a column. */
export function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function isOnShow(target: EventTarget): target is HTMLElement {
  return target instanceof Element && target.checkVisibility();
}
