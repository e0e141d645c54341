const GLYPHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3",
  skip: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
  play: "M7 5l12 7-12 7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  next: "M9 5l7 7-7 7",
  arrow: "M12 20V5M6 11l6-6 6 6",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  die: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 2.5 0 0 0 6 0zM19 7l-3 7a3 2.5 0 0 0 6 0z",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  roster: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  tick: "M4 13l5 5L20 6",
  pen: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
};

/** Decoration beside a word, or inside a button that has a name of its own. */
export function Glyph({ name, turn = 0 }: { name: keyof typeof GLYPHS; turn?: number }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} transform={`rotate(${turn} 12 12)`} />
    </svg>
  );
}
