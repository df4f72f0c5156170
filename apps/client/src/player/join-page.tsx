import "./player.css";
import { type FightSummary, LIMITS } from "@affray/protocol/client";
import { useEffect, useState } from "preact/hooks";
import { heldSeats } from "../app/held-seats.ts";
import { fightHref, go } from "../app/router.ts";
import { server } from "../app/server.ts";
import { recall, store } from "../app/storage.ts";
import { Labelled } from "../ui/controls.tsx";
import { LinkTrouble, NO_TOKEN } from "../ui/link-trouble.tsx";
import { Page } from "../ui/page.tsx";
import { RequestForm } from "../ui/request-controls.tsx";
import { useLoaded } from "../ui/requests.ts";
import { Loading } from "../ui/states.tsx";

/** Where the invite link leads. One link serves the whole evening, so it joins the group's latest fight. */
export function JoinPage({ fight, params }: { fight: string; params: URLSearchParams }) {
  const invite = params.get("token") ?? undefined;
  const group = useLoaded(() => server(invite).group(fight), [fight, invite]);
  if (!invite) return <LinkTrouble refusal={NO_TOKEN} />;
  if (group?.ok === false) return <LinkTrouble refusal={group.refusal} />;
  return <Page title="Join">{group ? <JoinForm group={group.value} invite={invite} /> : <Loading />}</Page>;
}

function JoinForm({ group, invite }: { group: FightSummary[]; invite: string }) {
  const [name, setName] = useState(recall<string>("name") ?? "");
  useEffect(() => store("name", name), [name]);
  const latest = group.at(-1);
  const held = heldSeats().find(({ id, role }) => role === "player" && group.some((fight) => fight.id === id));
  if (!latest) return null;

  return (
    <section class="invitation card stack">
      <p class="muted">You are called to arms at</p>
      <h1>{latest.title}</h1>
      {held && (
        <>
          <a class="button primary" href={fightHref(latest.id, held)}>
            Go back to your seat
          </a>
          <p class="muted">Or take another seat:</p>
        </>
      )}
      <RequestForm
        submit="Join"
        request={() => server(invite).takeSeat(latest.id, name.trim())}
        onDone={({ token }) => go(fightHref(latest.id, { token }), { replace: true })}
      >
        <Labelled label="Your name" hint="No account is needed. You pick a character next.">
          <input
            required
            autocomplete="nickname"
            maxLength={LIMITS.nameLength}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </Labelled>
      </RequestForm>
    </section>
  );
}
