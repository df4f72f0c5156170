import { type AddressInfo, isIPv6 } from "node:net";
import { renderUnicodeCompact } from "uqr";
import type { Settings } from "../settings.ts";
import { lanUrls } from "../util/lan.ts";

/** Neither form has a bare `--`, which PowerShell would drop. */
const HOW_TO_LET_PHONES_IN = "To let phones on this network in, start it with `npm run lan` or `affray serve --lan`.";

/** What a server prints once it listens. */
export function greeting({ address, port }: AddressInfo, { lan, publicUrl }: Settings): string {
  const everywhere = address === "0.0.0.0" || address === "::";
  const host = everywhere ? "127.0.0.1" : isIPv6(address) ? `[${address}]` : address;
  const lines = [`Affray is listening on http://${host}:${port}`];
  const urls = everywhere ? lanUrls(port) : [];
  const best = lan ? (publicUrl ?? urls[0]) : undefined;
  if (best) lines.push(`Phones on this network can open ${best}`, qrCode(best));
  else if (lan) lines.push("This machine is on no network, so phones cannot reach it yet.");
  else if (address === "127.0.0.1" && !publicUrl) lines.push(HOW_TO_LET_PHONES_IN);
  return [...lines, ...urls.filter((url) => url !== best).map((url) => `Other devices can use ${url}`)].join("\n");
}

/** The blocks are the code's light parts, so a terminal is told to draw them white on black, whatever its theme. */
function qrCode(text: string): string {
  const code = renderUnicodeCompact(text, { border: 2 });
  return process.stdout.isTTY ? code.replace(/^.+$/gm, "\x1b[97;40m$&\x1b[0m") : code;
}
