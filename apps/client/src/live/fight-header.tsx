import type { ComponentChildren } from "preact";
import { useFight } from "../session/fight-context.ts";
import { PageHeader, useTitle } from "../ui/page.tsx";

/** The fight's title, on the page and on the tab, which also says when the fight is waiting for this seat. */
export function FightHeader({ yourMove, children }: { yourMove?: boolean; children: ComponentChildren }) {
  const { title } = useFight().view;
  useTitle(yourMove ? `▶ Your move: ${title}` : title);
  return (
    <PageHeader>
      <h1 class="fight-title">{title}</h1>
      {children}
    </PageHeader>
  );
}
