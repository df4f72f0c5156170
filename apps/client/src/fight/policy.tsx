import { WithRuleset } from "../app/ruleset.tsx";
import { RequestSelect, RequestSwitch } from "../ui/request-controls.tsx";
import { useTable } from "./table.ts";

export function RealDiceSwitch() {
  const { prompt, send } = useTable();
  return (
    <RequestSwitch on={prompt?.policy.realDice ?? false} request={(realDice) => send({ type: "policy", realDice })}>
      I roll real dice
    </RequestSwitch>
  );
}

const WISHES = [
  { id: "ask", label: "Ask me" },
  { id: "default", label: "Decide for me" },
];

/** When this seat wants a round to stop and ask. Some rulesets never do. */
export function AskingPolicy() {
  const { prompt, view, send } = useTable();
  if (!prompt) return null;
  const { ask, topics: wishes } = prompt.policy;
  return (
    <WithRuleset id={view.ruleset}>
      {({ topics }) =>
        topics.length > 0 && (
          <>
            <RequestSwitch on={ask} request={(ask) => send({ type: "policy", ask })}>
              Ask me whenever there is a choice in mid-round
            </RequestSwitch>
            {topics.map(({ id, label, answers }) => (
              <RequestSelect
                key={id}
                label={label}
                value={wishes[id] ?? (ask ? "ask" : "default")}
                options={[...WISHES, ...answers]}
                request={(wish) => send({ type: "policy", topics: { ...wishes, [id]: wish } })}
              />
            ))}
          </>
        )
      }
    </WithRuleset>
  );
}
