import type { Imported, ImportedBlock } from "@affray/protocol/client";
import { Stats } from "../combatant/vitals.tsx";

/** The most important first. */
const REMARKS = [
  ["unread", "Not read"],
  ["needed", "Still needed"],
  ["converted", "Converted"],
  ["noted", "Kept as notes"],
] as const;

export function ImportPreview({ imported: { encounter, notes, blocks, refused } }: { imported: Imported }) {
  return (
    <section class="import-preview" aria-label="Preview">
      {blocks.map((block, index) => (
        <Block key={index} block={block} />
      ))}
      {blocks.length === 0 && (
        <article>
          <h2>{encounter.title ?? "An encounter"}</h2>
          <p>{encounter.combatants.map(({ name, from }) => name ?? from ?? "Combatant").join(", ")}</p>
          <dl class="remarks">
            <Remarks kind="converted" title="Converted" sentences={notes} />
            <Remarks
              kind="unread"
              title="Not read"
              sentences={["Only its combatants are added, and not its options."]}
            />
          </dl>
        </article>
      )}
      {refused.length > 0 && (
        <dl class="remarks whole">
          <Remarks kind="unread" title="Left out" sentences={refused.map(({ message }) => message)} />
        </dl>
      )}
    </section>
  );
}

function Block({ block }: { block: ImportedBlock }) {
  return (
    <article aria-label={block.name}>
      <header class="row spread">
        <h2>{block.name}</h2>
        <small class="muted">line {block.line}</small>
      </header>
      <Stats class="read" stats={block.read} />
      <dl class="remarks">
        {REMARKS.map(([kind, title]) => (
          <Remarks key={kind} kind={kind} title={title} sentences={block[kind]} />
        ))}
      </dl>
    </article>
  );
}

function Remarks({ kind, title, sentences }: { kind: string; title: string; sentences: readonly string[] }) {
  if (sentences.length === 0) return null;
  return (
    <div class={`remark-${kind}`}>
      <dt>{title}</dt>
      {sentences.map((sentence, index) => (
        <dd key={index}>{sentence}</dd>
      ))}
    </div>
  );
}
