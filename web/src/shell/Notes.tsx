import type { Session } from "../net/session";

export function Notes({ session }: { session: Session }) {
  return <p>{session.picture.value.team?.map(({ notes }) => notes)}</p>;
}
