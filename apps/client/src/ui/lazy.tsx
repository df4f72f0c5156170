import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { Loading, Notice, ReloadButton } from "./states.tsx";

/** A component whose code is fetched when first drawn: `lazy(async () => (await import("./x.tsx")).X)`. */
export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>): FunctionComponent<P> {
  const loaded = signal<FunctionComponent<P> | "failed">();

  return (props) => {
    useEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => (loaded.value = "failed"),
      );
    }, []);

    const Loaded = loaded.value;
    if (!Loaded) return <Loading />;
    if (Loaded !== "failed") return <Loaded {...props} />;
    return (
      <Notice title="Part of the page did not arrive">
        <p>The server is out of reach, or has been upgraded since this page was opened.</p>
        <ReloadButton label="Reload" />
      </Notice>
    );
  };
}
