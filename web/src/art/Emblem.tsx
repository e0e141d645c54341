/** The emblems on counters, each drawn in a square of 24 about the origin. */

interface Drawing {
  solid: string;
  thick?: string;
  thin?: string;
  /** Long weapons are drawn upright and then laid along the diagonal. */
  turns?: number[];
}

export const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const EMBLEMS = {
  sword: { solid: `M0-15l2.5 4V4h-5v-15z${dot(0, 12.5, 2.1)}`, thick: "M-5.5 5.2h11M0 6v5", turns: [45] },
  spear: {
    solid: "M0-16c2.6 3.5 3.8 6.5 3.6 9L0-3.5-3.6-7c-.2-2.5 1-5.5 3.6-9z",
    thick: "M0-4v18",
    thin: "M-3-2h6",
    turns: [45],
  },
  bow: {
    solid: "M0-14.5l3.3 6h-6.6z",
    thick: "M-12.5 3C-8-8 8-8 12.5 3",
    thin: "M-12.5 3L0 7l12.5-4M0-9v19M-2.5 12.5L0 10l2.5 2.5",
    turns: [45],
  },
  crossbow: {
    solid: "M0-12.5l2.6 4H1.6V4l1 7.5h-5.2l1-7.5V-8.5h-1z",
    thick: "M-11-1.5C-6-8 6-8 11-1.5",
    thin: "M-11-1.5L0 3l11-4.5",
  },
  sling: {
    solid: `${dot(0, -7.5, 3.3)}M-6.5-6C-8-17 8-17 6.5-6 5-14-5-14-6.5-6z`,
    thin: `M-6.5-6L0 9 6.5-6${dot(0, 11.3, 2.3)}`,
    turns: [40],
  },
  axe: {
    solid: "M-4-9h4c3 0 5-1 6.5-3.5C11-8 11-1 6.5 3.5 5.5-1 3-3.5 0-3.5h-4z",
    thick: "M-1.5-11.5V13",
    turns: [25],
  },
  shield: {
    solid:
      "M-1-11v8.5h-8.5V-9c3 0 6-.7 8.5-2zM1-11c2.5 1.3 5.5 2 8.5 2v6.5H1zM-9.4-.5H-1v12C-6 9-9 5-9.4-.5zM1-.5h8.4C9 5 6 9 1 11.5z",
  },
  dagger: {
    solid: `M0-13l2.1 5-.4 12h-3.4l-.4-12z${dot(0, 11.5, 1.7)}M-1.1 6h2.2v5h-2.2z`,
    thin: "M-3.6 5.5h7.2",
    turns: [38, -38],
  },
  club: {
    solid: "M0-13.5c4 0 5.3 3 4.7 7L1.6 6v5.5l1 2h-5.2l1-2V6L-4.7-6.5c-.6-4 .7-7 4.7-7z",
    thin: "M-7-10H7M-6.5-5h13M-5 0H5",
    turns: [40],
  },
  horse: {
    solid: `M-6 11c0-5 4.5-7 5-11.5-2 1.5-3.5 1.5-5 3.5-2 1.3-5-.5-4.5-3L-5-7.5l.5-4.5 3.2 3C7-9.5 10.5-1 9.5 11z${dot(-4, -4.5, 0.9)}`,
  },
  hound: {
    solid: `M0 0c3 0 4 3 6.5 5.5C9 9 6 11.5 3 10.5q-3-1-6 0C-6 11.5-9 9-6.5 5.5-4 3-3 0 0 0z${dot(-8.6, -1, 2.7)}${dot(-3.6, -7, 3.1)}${dot(3.6, -7, 3.1)}${dot(8.6, -1, 2.7)}`,
  },
  banner: { solid: "M-6-10C0-12.5 4-7.5 11.5-9.5L7-4l4.5 5.5C4 3.5 0-1.5-6 1z", thick: "M-7.5-11v22" },
} satisfies Record<string, Drawing>;

export function Emblem({ name, colour }: { name: keyof typeof EMBLEMS; colour: string }) {
  const drawing: Drawing = EMBLEMS[name];
  return (
    <g fill="none" stroke={colour} stroke-linecap="round" stroke-linejoin="round">
      {(drawing.turns ?? [0]).map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <path d={drawing.solid} fill={colour} fill-rule="evenodd" stroke="none" />
          {drawing.thick && <path d={drawing.thick} stroke-width="2.5" />}
          {drawing.thin && <path d={drawing.thin} stroke-width="1.4" />}
        </g>
      ))}
    </g>
  );
}
