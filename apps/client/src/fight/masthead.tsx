import type { ComponentChildren } from "preact";
import { Masthead, useTitle } from "../ui/page.tsx";
import { useTable } from "./table.ts";

/** The fight's title, on the page and on the tab, where `called` says that the table is waiting for this seat. */
export function FightMasthead({ called, children }: { called?: boolean; children: ComponentChildren }) {
  const { title } = useTable().view;
  useTitle(called ? `▶ Your move: ${title}` : title);
  return (
    <Masthead>
      <h1 class="fight-title">{title}</h1>
      {children}
    </Masthead>
  );
}
