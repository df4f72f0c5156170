const SHAPES: Record<number, string> = {
  4: "M16 2l15 27H1z",
  6: "M7 3h18a4 4 0 014 4v18a4 4 0 01-4 4H7a4 4 0 01-4-4V7a4 4 0 014-4z",
  8: "M16 1l15 15-15 15L1 16z",
  10: "M16 1l15 17-15 13L1 18z",
  12: "M16 1l15 11-6 18H7L1 12z",
};
const HEXAGON = "M16 1l13.5 7.5v15L16 31 2.5 23.5v-15z";

/** Where a six-sided die has its pips, on a grid of three by three counted from 0. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One die in its own outline. */
function Die({ sides, face }: { sides: number; face: number }) {
  const pips = sides === 6 && PIPS[face - 1];
  return (
    <svg class="die" viewBox="0 0 32 32" role="img" aria-label={`${face} on a d${sides}`}>
      <path d={SHAPES[sides] ?? HEXAGON} />
      {pips ? (
        pips.map((pip) => <circle key={pip} cx={9.5 + (pip % 3) * 6.5} cy={9.5 + Math.floor(pip / 3) * 6.5} r={2.5} />)
      ) : (
        <text x={16} y={sides === 4 ? 25.5 : 22} font-size={face > 99 ? 13 : 18}>
          {face}
        </text>
      )}
    </svg>
  );
}

export function Dice({ sides, faces }: { sides: readonly number[]; faces: readonly number[] }) {
  return (
    <span class="dice">
      {faces.map((face, index) => (
        <Die key={index} sides={sides[index] ?? face} face={face} />
      ))}
    </span>
  );
}

/** `[6, 6, 4]` is "2d6 + d4". */
export function diceText(sides: readonly number[]): string {
  const kinds = [...new Set(sides)].map((size) => {
    const count = sides.filter((other) => other === size).length;
    return `${count > 1 ? count : ""}d${size}`;
  });
  return kinds.join(" + ");
}
