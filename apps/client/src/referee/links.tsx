import { hrefOf } from "../services/router.ts";
import { useFight } from "../session/fight-context.ts";
import { RequestButton } from "../ui/request-controls.tsx";
import { ShareLink } from "../ui/share.tsx";

export function watchHref(fight: string, token: string, layout?: "overlay"): string {
  return hrefOf(`fights/${fight}`, { token, layout });
}

export function InviteLink() {
  const { fight, session } = useFight();
  const { invite } = session.credentials.value;
  if (!invite) return <RenewLink link="invite" />;
  return <ShareLink label="Invite link" href={hrefOf(`join/${fight}`, { token: invite })} />;
}

export function Links() {
  const { fight, session } = useFight();
  const { invite, spectator } = session.credentials.value;
  return (
    <>
      <h3>For players</h3>
      <InviteLink />
      {invite && <RenewLink link="invite" />}
      {spectator && (
        <>
          <h3>For a television, or anyone who watches</h3>
          <ShareLink noQrCode label="Watch link" href={watchHref(fight, spectator)} />
          <h3>For a stream or a virtual tabletop</h3>
          <ShareLink noQrCode label="Overlay link" href={watchHref(fight, spectator, "overlay")} />
        </>
      )}
      <RenewLink link="spectator" />
    </>
  );
}

const WORDS = {
  invite: { name: "invite link", effect: "The old one stops working. Those already seated stay." },
  spectator: { name: "watch link", effect: "The old one stops working." },
};

function RenewLink({ link }: { link: keyof typeof WORDS }) {
  const { fight, session } = useFight();
  const { name, effect } = WORDS[link];
  return (
    <div class="row">
      <RequestButton
        class="small"
        request={() => session.api.renewLink(fight, link)}
        onDone={({ token }) => (session.credentials.value = { ...session.credentials.value, [link]: token })}
      >
        Make a fresh {name}
      </RequestButton>
      <small>
        {!session.credentials.value[link] && `This browser does not hold the ${name}. `}
        {effect}
      </small>
    </div>
  );
}
