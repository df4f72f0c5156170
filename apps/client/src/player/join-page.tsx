import "./player.css";
import { type FightSummary, LIMITS } from "@affray/protocol/client";
import { useEffect, useState } from "preact/hooks";
import { fightHref, navigate } from "../services/router.ts";
import { savedSeats } from "../services/saved-seats.ts";
import { server } from "../services/server.ts";
import { readStored, writeStored } from "../services/storage.ts";
import { Labelled } from "../ui/controls.tsx";
import { withFieldLabel } from "../ui/field-labels.ts";
import { LinkErrorPage, NO_TOKEN } from "../ui/link-error-page.tsx";
import { Page } from "../ui/page.tsx";
import { RequestForm } from "../ui/request-controls.tsx";
import { useLoaded } from "../ui/requests.ts";
import { Loading } from "../ui/states.tsx";

/** Where the invite link leads. One link serves the whole evening, so it joins the group's latest fight. */
export function JoinPage({ fight, params }: { fight: string; params: URLSearchParams }) {
  const invite = params.get("token") ?? undefined;
  const group = useLoaded(() => server(invite).group(fight), [fight, invite]);
  if (!invite) return <LinkErrorPage refusal={NO_TOKEN} />;
  if (group?.ok === false) return <LinkErrorPage refusal={group.refusal} />;
  return <Page title="Join">{group ? <JoinForm group={group.value} invite={invite} /> : <Loading />}</Page>;
}

function JoinForm({ group, invite }: { group: FightSummary[]; invite: string }) {
  const [name, setName] = useState(readStored<string>("name") ?? "");
  useEffect(() => void writeStored("name", name), [name]);
  const latest = group.at(-1);
  const saved = savedSeats()
    .filter(({ id, role }) => role === "player" && group.some((fight) => fight.id === id))
    .filter(({ token }, index, seats) => seats.findIndex((seat) => seat.token === token) === index);
  if (!latest) return null;

  return (
    <section class="join-form card stack">
      <p class="muted">You are called to arms at</p>
      <h1>{latest.title}</h1>
      {saved.map((seat) => (
        <a key={seat.token} class="button primary" href={fightHref(latest.id, seat)}>
          Go back to your seat{seat.player && ` as ${seat.player.name}`}
        </a>
      ))}
      {saved.length > 0 && <p class="muted">Or take another seat:</p>}
      <RequestForm
        submit="Join"
        request={async () => withFieldLabel(await server(invite).takeSeat(latest.id, name.trim()), "Your name")}
        onDone={({ token }) => navigate(fightHref(latest.id, { token }), { replace: true })}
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
