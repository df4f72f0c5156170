import type { Topic } from "@affray/protocol";

/** The choices that can come up in the middle of a resolution. */
export const TOPICS: readonly Topic[] = [
  { id: "block", label: "Which of several blows to block", answers: [] },
  { id: "shot", label: "Which of several shots to Dodge or Block", answers: [] },
  {
    id: "fumble",
    label: "Where a disarmed foe's weapon goes",
    answers: [
      { id: "out-of-reach", label: "Out of reach" },
      { id: "knocked-away", label: "Knocked away" },
    ],
  },
  {
    id: "obstruct",
    label: "Whether to obstruct, when brought Forward",
    answers: [
      { id: "obstruct", label: "Obstruct" },
      { id: "let-pass", label: "Let them pass" },
    ],
  },
];
