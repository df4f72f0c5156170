import { hrefOf } from "../app/router.ts";
import { useTable } from "../fight/table.ts";
import { RequestButton } from "../ui/request-controls.tsx";
import { Share } from "../ui/share.tsx";

export function watchHref(fight: string, token: string, layout?: "overlay"): string {
  return hrefOf(`fights/${fight}`, { token, layout });
}

export function Invitation() {
  const { fight, session } = useTable();
  const { invite } = session.keys.value;
  if (!invite) return <Renewal link="invite" />;
  return <Share label="Invite link" href={hrefOf(`join/${fight}`, { token: invite })} />;
}

export function Links() {
  const { fight, session } = useTable();
  const { invite, spectator } = session.keys.value;
  return (
    <>
      <h3>For players</h3>
      <Invitation />
      {invite && <Renewal link="invite" />}
      {spectator && (
        <>
          <h3>For a television, or anyone who watches</h3>
          <Share plain label="Watch link" href={watchHref(fight, spectator)} />
          <h3>For a stream or a virtual tabletop</h3>
          <Share plain label="Overlay link" href={watchHref(fight, spectator, "overlay")} />
        </>
      )}
      <Renewal link="spectator" />
    </>
  );
}

const WORDS = {
  invite: { name: "invite link", effect: "The old one stops working. Those already seated stay." },
  spectator: { name: "watch link", effect: "The old one stops working." },
};

function Renewal({ link }: { link: keyof typeof WORDS }) {
  const { fight, session } = useTable();
  const { name, effect } = WORDS[link];
  return (
    <div class="row">
      <RequestButton
        class="small"
        request={() => session.api.renewLink(fight, link)}
        onDone={({ token }) => (session.keys.value = { ...session.keys.value, [link]: token })}
      >
        Make a fresh {name}
      </RequestButton>
      <small>
        {!session.keys.value[link] && `This browser does not hold the ${name}. `}
        {effect}
      </small>
    </div>
  );
}
