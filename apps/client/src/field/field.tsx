import "./field.css";
import type { Event, Point, View } from "@affray/protocol/client";
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { sideClass, sidesOf } from "../combatant/sides.ts";
import { Beat, Engagements } from "./arrows.tsx";
import { PlaneFloor, RanksFloor, type Reach, ReachPicker } from "./floor.tsx";
import type { Size } from "./layout.ts";
import { monogramsOf } from "./names.ts";
import { layOutPlane } from "./plane.ts";
import { layOutRanks } from "./ranks.ts";
import { headingOf } from "./situation.ts";
import { Token } from "./token.tsx";

export interface FieldProps {
  view: View;
  /** The event being played out, drawn over the tokens. */
  beat?: Event;
  selected?: readonly string[];
  onPick?: (combatant: string) => void;
  reach?: Reach;
  /** Goes in the frame, beside the heading. */
  aside?: ComponentChildren;
  /** Goes in the frame, under the map. */
  children?: ComponentChildren;
}

/** A picture of a view. It fills its parent's height, or `--field-height`, and grows if a crowd needs more. */
export function Field({ view, beat, selected = [], onPick, reach, aside, children }: FieldProps) {
  const floor = useRef<HTMLDivElement>(null);
  const size = useSizeOf(floor);
  const [wholeReach, setWholeReach] = useState(false);
  const shownFeet = reach && (wholeReach ? reach.within : Math.min(reach.within, NEAR_FEET));
  const layout = useMemo(() => {
    // Before the start, nobody has a place on the map yet.
    if (!view.combatants.some(({ at }) => at)) return layOutRanks(view.combatants, size);
    return layOutPlane(view.combatants, size, reach && shownFeet ? cornersAround(reach.from, shownFeet) : []);
  }, [view.combatants, size, reach?.from.x, reach?.from.y, shownFeet]);
  useLayoutEffect(() => {
    if (reach) floor.current?.scrollIntoView({ block: "nearest" });
  }, [!reach]);
  const sides = sidesOf(view.combatants);
  const monograms = useMemo(() => monogramsOf(view.combatants.map(({ name }) => name)), [view.combatants]);

  return (
    <section class={"toFeet" in layout ? "field plane" : "field"} aria-label="The field">
      <header>
        <h2>{headingOf(view)}</h2>
        {reach && reach.within > NEAR_FEET && (
          <button type="button" class="small" onClick={() => setWholeReach(!wholeReach)}>
            {wholeReach ? "Zoom in" : `Show all ${reach.within} ft`}
          </button>
        )}
        {aside}
      </header>
      <div class="floor" ref={floor} style={{ "--least-height": `${Math.ceil(layout.leastHeight)}px` }}>
        {size !== UNMEASURED && (
          // biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset
          <svg role="group" aria-label="Combatants">
            {"front" in layout ? (
              <RanksFloor layout={layout} size={size} />
            ) : (
              <PlaneFloor layout={layout} size={size} />
            )}
            <Engagements layout={layout} sideClassOf={(side) => sideClass(sides, side)} />
            {reach && "toFeet" in layout && <ReachPicker layout={layout} reach={reach} />}
            {layout.spots.map((spot) => (
              <Token
                key={spot.combatant.id}
                spot={spot}
                scale={layout.scale}
                monogram={monograms.get(spot.combatant.name) ?? ""}
                sideClass={sideClass(sides, spot.combatant.side)}
                selected={selected.includes(spot.combatant.id)}
                awaited={view.waiting.combatants.includes(spot.combatant.id)}
                onPick={onPick && (() => onPick(spot.combatant.id))}
              />
            ))}
            {beat && <Beat key={beat} layout={layout} event={beat} />}
          </svg>
        )}
      </div>
      {children}
    </section>
  );
}

/** Framing a long reach whole would make the map too small to tap with any precision. */
const NEAR_FEET = 30;

function cornersAround({ x, y }: Point, feet: number): Point[] {
  return [-feet, feet].map((offset) => ({ x: x + offset, y: y + offset }));
}

const UNMEASURED: Size = { width: 640, height: 320 };

function useSizeOf(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState(UNMEASURED);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setSize({ width: entry.contentRect.width, height: entry.contentRect.height });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}
