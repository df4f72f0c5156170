import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { fightHref } from "../app/router.ts";
import { AskingPolicy, RealDiceSwitch } from "../fight/policy.tsx";
import { WhoIsHere } from "../fight/presence.tsx";
import { useTable } from "../fight/table.ts";
import { Dialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Finish } from "./finish.tsx";
import { Links, watchHref } from "./links.tsx";
import { PaceSettings } from "./pace.tsx";
import { whenNewcomersAct } from "./reinforce.tsx";
import { Seats } from "./seats.tsx";

interface Tool {
  name: string;
  title: string;
  Body: FunctionComponent<{ onDone: () => void }>;
  /** Of use even when the fight has ended. */
  lasting?: boolean;
  wide?: boolean;
}

const AddCombatants = lazy(async () => (await import("./sheet-dialogs.tsx")).AddCombatants);
const ChangeOptions = lazy(async () => (await import("./sheet-dialogs.tsx")).ChangeOptions);

const TOOLS: Tool[] = [
  { name: "Invite", title: "Links for the evening", Body: Links, lasting: true },
  { name: "Seats", title: "Who is at the table", Body: Seats, lasting: true },
  { name: "Add", title: "Add combatants", Body: Newcomers, wide: true },
  { name: "Options", title: "Options and house rules", Body: ChangeOptions, wide: true },
  { name: "Pace", title: "The pace of play", Body: PaceSettings },
  { name: "Dice", title: "Your dice and questions", Body: OwnPolicy },
  { name: "Finish", title: "Finish this fight", Body: Finish, lasting: true },
];

function Newcomers({ onDone }: { onDone: () => void }) {
  return <AddCombatants note={whenNewcomersAct(useTable().view)} onDone={onDone} />;
}

function OwnPolicy() {
  return (
    <>
      <RealDiceSwitch />
      <AskingPolicy />
    </>
  );
}

export function Toolbar() {
  const { view, fight, session, presence } = useTable();
  const [tool, setTool] = useState<Tool>();
  const close = () => setTool(undefined);
  const keys = session.keys.value;

  return (
    <nav class="toolbar row" aria-label="The referee's tools">
      {TOOLS.filter(({ lasting }) => lasting || view.phase !== "ended").map((each) => (
        <button key={each.name} type="button" class="quiet small" onClick={() => setTool(each)}>
          {each.name}
        </button>
      ))}
      {keys.spectator && (
        <a class="button quiet small" href={watchHref(fight, keys.spectator)} target="_blank" rel="noopener">
          Television
        </a>
      )}
      <a class="button quiet small" href={fightHref(fight, keys, "replay")}>
        Replay
      </a>
      <WhoIsHere label="Players" seats={presence?.seats.filter(({ role }) => role === "player")} />
      {tool && (
        <Dialog title={tool.title} wide={tool.wide} onClose={close}>
          <tool.Body onDone={close} />
        </Dialog>
      )}
    </nav>
  );
}
