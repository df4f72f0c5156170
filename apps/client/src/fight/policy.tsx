import type { Policy, Topic } from "@affray/protocol/client";
import { Labelled, RequestSwitch } from "../ui/controls.tsx";
import { useAttempt, useLoaded } from "../ui/requests.ts";
import { RefusalNote } from "../ui/states.tsx";
import { useTable } from "./table.ts";

export function RealDiceSwitch() {
  const { prompt, send } = useTable();
  return (
    <RequestSwitch on={prompt?.policy.realDice ?? false} request={(realDice) => send({ type: "policy", realDice })}>
      I roll real dice
    </RequestSwitch>
  );
}

/** When this seat wants a round to stop and ask. */
export function AskingPolicy() {
  const { prompt, view, session, send } = useTable();
  const ruleset = useLoaded(() => session.api.ruleset(view.ruleset), [view.ruleset]);
  if (!prompt) return null;
  return (
    <>
      <RequestSwitch on={prompt.policy.ask} request={(ask) => send({ type: "policy", ask })}>
        Ask me whenever there is a choice in mid-round
      </RequestSwitch>
      {ruleset?.ok &&
        ruleset.value.topics.map((topic) => <TopicPolicy key={topic.id} topic={topic} policy={prompt.policy} />)}
      {ruleset?.ok === false && <RefusalNote refusal={ruleset.refusal} />}
    </>
  );
}

function TopicPolicy({ topic, policy }: { topic: Topic; policy: Policy }) {
  const { send } = useTable();
  const { refusal, run } = useAttempt();
  const choose = (answer: string) => send({ type: "policy", topics: { ...policy.topics, [topic.id]: answer } });
  return (
    <>
      <Labelled label={topic.label}>
        <select
          value={policy.topics[topic.id] ?? (policy.ask ? "ask" : "default")}
          onChange={({ currentTarget }) => run(() => choose(currentTarget.value))}
        >
          <option value="ask">Ask me</option>
          <option value="default">Decide for me</option>
          {topic.answers.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </Labelled>
      <RefusalNote refusal={refusal} />
    </>
  );
}
