import { forget } from "../app/held-seats.ts";
import { fightHref, go } from "../app/router.ts";
import { useTable } from "../fight/table.ts";
import { Confirmed } from "../ui/confirmed.tsx";

export function NextFightLink() {
  const { fight, session } = useTable();
  return (
    <a class="button primary" href={fightHref(fight, session.keys.value, "next")}>
      Next fight
    </a>
  );
}

export function Finish({ onDone }: { onDone: () => void }) {
  const { fight, view, session, send } = useTable();

  function leave() {
    forget(({ id }) => id === fight);
    go("#/", { replace: true });
  }

  return (
    <>
      <p>The next fight keeps these seats and links, and the survivors as they are.</p>
      <NextFightLink />
      <div class="row">
        {view.phase !== "ended" && (
          <Confirmed
            label="End the fight"
            warning="Nothing can be undone after this. The dice's seed is shown to all."
            request={() => send({ type: "end" })}
            onDone={onDone}
          />
        )}
        <Confirmed
          label="Delete the fight"
          warning="The fight and its log are gone for everyone, for good."
          request={() => session.api.deleteFight(fight)}
          onDone={leave}
        />
      </div>
    </>
  );
}
