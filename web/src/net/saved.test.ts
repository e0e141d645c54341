import { expect, test } from "vitest";
import { restore } from "../storage/backup";
import { FakeBrowser } from "../storage/fakeBrowser";
import { files } from "../storage/files";
import { store } from "../storage/store";
import { finishLock, hostedGames, rememberSeat, rememberHost, savedSeats, unsentNotes } from "./saved";

new FakeBrowser();
const restored = (values: Record<string, unknown>) => restore({ values, files: new Map() }, store, files);
const link = (token: string, made?: number) => ({ token, url: `#/${token}`, made });
const SEAT = { id: "g", title: "Ford", seat: "red", opened: 2, seen: 9 };

test("of two links for one holder, a restore keeps the one that was made later", async () => {
  rememberHost("g", "host", { red: link("red"), blue: link("blue"), green: link("green") });
  const invitations = { red: link("newer", Date.now() + 1000), blue: link("older", 1), green: link("undated") };
  await restored({ hosted: { g: { token: "old-host", invitations: { ...invitations, umpire: link("umpire") } } } });
  const { token, invitations: held = {} } = hostedGames.value.g ?? {};
  expect([token, ...Object.values(held).map((each) => each.token)]).toEqual([
    "host",
    "newer",
    "blue",
    "green",
    "umpire",
  ]);
});

test("a seat and its unsent notes follow a lock, and an older file takes neither back", async () => {
  rememberSeat({ ...SEAT, token: "invited" });
  unsentNotes.update(() => ({ invited: "Plan" }));
  finishLock({ id: "g", token: "invited" }, "locked");
  const seats = ["invited", "locked"].map((token) => ({ ...SEAT, token, seen: 1 }));
  await restored({ seats, notes: { locked: "Old plan" } });
  expect(savedSeats.value.map(({ token, seen }) => `${token} ${seen}`)).toEqual(["locked 9", "invited 1"]);
  expect(unsentNotes.value.locked).toBe("Plan");
});

test("a team-mate's link does not take the place of mine, and a new link of mine does", () => {
  const open = (member: string, token: string) => rememberSeat({ ...SEAT, id: "team", member, token });
  const held = () => savedSeats.value.filter(({ id }) => id === "team").map(({ token }) => token);
  open("Player 1", "only-here");
  open("Player 2", "theirs");
  expect(held()).toEqual(["theirs", "only-here"]);
  open("Player 1", "reissued");
  expect(held()).toEqual(["reissued", "theirs"]);
});
