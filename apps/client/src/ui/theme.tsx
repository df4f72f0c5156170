import { effect, signal } from "@preact/signals";
import { readStored, writeStored } from "../services/storage.ts";
import { Icon } from "../ui/icon.tsx";

/** Unset, the page follows the device. */
const theme = signal(readStored<"light" | "dark">("theme"));

effect(() => {
  if (theme.value) document.documentElement.dataset.theme = theme.value;
});

function switchTheme(): void {
  const dark = theme.value ? theme.value === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  theme.value = dark ? "light" : "dark";
  writeStored("theme", theme.value);
}

export function ThemeButton() {
  return (
    <button type="button" class="quiet square" aria-label="Switch between light and dark" onClick={switchTheme}>
      <Icon name="contrast" />
    </button>
  );
}
