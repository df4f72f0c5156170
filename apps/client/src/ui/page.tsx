import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { ThemeButton } from "./theme.tsx";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Affray` : "Affray";
  }, [title]);
}

export function PageHeader({ children }: { children?: ComponentChildren }) {
  return (
    <header class="page-header">
      <a class="brand" href="#/" aria-label="Affray: the front page">
        <Icon name="swords" />
        <span>Affray</span>
      </a>
      <div class="page-tools">{children}</div>
      <ThemeButton />
    </header>
  );
}

/** The frame of a page. `title` is the tab's, and `tools` go in the header. */
export function Page(props: { title: string; tools?: ComponentChildren; children: ComponentChildren }) {
  useTitle(props.title);
  return (
    <>
      <PageHeader>{props.tools}</PageHeader>
      <main class="page stack">{props.children}</main>
    </>
  );
}
