/** The computer's levels, each by the name of its bot. */
export const LEVELS = [
  { id: "quick", name: "Easy", summary: "A sensible beginner." },
  { id: "strong:30", name: "Normal", summary: "Tries a few plans." },
  { id: "strong", name: "Hard", summary: "Thinks for a second." },
];
