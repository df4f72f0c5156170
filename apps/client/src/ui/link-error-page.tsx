import type { Refusal } from "@affray/protocol/client";
import { messageOf } from "./field-labels.ts";
import { Page } from "./page.tsx";
import { Notice, ReloadButton } from "./states.tsx";

const EXPLANATIONS: Partial<Record<Refusal["code"], { title: string; advice: string }>> = {
  unauthorized: {
    title: "This link does not open the fight",
    advice:
      "It was cut short or replaced by a fresh one, or its seat was revoked or moved to another device. Ask the referee for a new link.",
  },
  forbidden: { title: "This link is for something else", advice: "Ask the referee for the right link." },
  not_found: {
    title: "There is no such fight",
    advice: "The referee has deleted it, or the link was cut short. Ask the referee for a new link.",
  },
};

export const NO_TOKEN: Refusal = { code: "unauthorized", message: "The link carries no token." };

/** The whole page for a link that did not open its fight. */
export function LinkErrorPage({ refusal }: { refusal: Refusal }) {
  const explanation = EXPLANATIONS[refusal.code];
  const title = explanation?.title ?? "The fight is out of reach";
  return (
    <Page title={title}>
      <Notice title={title}>
        {explanation && <p>{explanation.advice}</p>}
        <p class="muted">{messageOf(refusal)}</p>
        {explanation ? (
          <a class="button" href="#/">
            Go to the front page
          </a>
        ) : (
          <ReloadButton label="Try again" />
        )}
      </Notice>
    </Page>
  );
}
