import type { Point } from "@affray/protocol/client";
import { useId } from "preact/hooks";
import { distance, type Size, toward } from "./layout.ts";
import type { MapLayout } from "./map-layout.ts";
import type { RanksLayout } from "./ranks-layout.ts";

/** A point that is being chosen on the map. */
export interface PointRequest {
  from: Point;
  within: number;
  chosen?: Point;
  onChoose(point: Point): void;
}

function Grid({ square, origin }: { square: number; origin: Point }) {
  const id = useId();
  return (
    <>
      <pattern id={id} patternUnits="userSpaceOnUse" x={origin.x} y={origin.y} width={square} height={square}>
        <path class="floor-grid" d={`M0 ${square}V0H${square}`} />
      </pattern>
      <rect width="100%" height="100%" fill={`url(#${id})`} />
    </>
  );
}

export function RanksFloor({ layout: { scale, front, captions }, size }: { layout: RanksLayout; size: Size }) {
  return (
    <g font-size={11 * Math.max(scale, 0.9)}>
      <Grid square={Math.round(26 * scale)} origin={{ x: Math.round(size.width / 2), y: Math.round(front) }} />
      <line class="floor-front" x2={size.width} y1={front} y2={front} />
      {captions.map(({ text, y }) => (
        <text
          key={y}
          class="floor-caption"
          text-anchor="middle"
          transform={`translate(${13 * scale} ${y}) rotate(-90)`}
        >
          {text}
        </text>
      ))}
    </g>
  );
}

export function MapFloor({ layout, size }: { layout: MapLayout; size: Size }) {
  const { squareFeet, pixelsPerFoot, scale } = layout;
  return (
    <g font-size={Math.max(10, Math.min(11 * scale, size.width / 80))}>
      <Grid square={squareFeet * pixelsPerFoot} origin={layout.toPixels({ x: squareFeet / 2, y: squareFeet / 2 })} />
      <text class="floor-caption" x={size.width / 2} y={size.height - 7} text-anchor="middle">
        One square is {squareFeet} feet
      </text>
    </g>
  );
}

/** Covers the floor while a point is wanted. A tap out of range picks the farthest point in that direction. */
export function PointPicker({ layout, pointRequest }: { layout: MapLayout; pointRequest: PointRequest }) {
  const { from, within } = pointRequest;
  const centre = layout.toPixels(from);
  const chosen = pointRequest.chosen && layout.toPixels(pointRequest.chosen);

  function choose({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }) {
    const { left, top } = currentTarget.getBoundingClientRect();
    const tapped = layout.toFeet({ x: clientX - left, y: clientY - top });
    const { x, y } = toward(from, tapped, Math.min(within, distance(from, tapped)));
    const rounded = { x: Math.round(x), y: Math.round(y) };
    pointRequest.onChoose(distance(from, rounded) <= within ? rounded : { x, y });
  }

  return (
    <g class="picker">
      <circle class="picker-range" cx={centre.x} cy={centre.y} r={within * layout.pixelsPerFoot} />
      {chosen && (
        <path class="picker-path" d={`M${centre.x} ${centre.y}L${chosen.x} ${chosen.y}m-7-7l14 14m0-14l-14 14`} />
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: by keyboard, the order's form takes the same point */}
      <rect class="picker-surface" width="100%" height="100%" onClick={choose} />
    </g>
  );
}
