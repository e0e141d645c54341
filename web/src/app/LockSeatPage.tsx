/** Swaps a link for one that the host has never seen. It asks again until a reply comes, after a reload too. */
import { useEffect } from "preact/hooks";
import { call, gamePath } from "../net/api";
import { gameHash, type SeatLink } from "../net/links";
import { finishLock } from "../net/saved";
import { useLoaded } from "../ui/hooks";
import { NoticePage } from "../ui/NoticePage";
import type { Invitation } from "../wire";
import { LinkErrorPage } from "./LinkErrorPage";

const RETRY_MS = 2000;

export function LockSeatPage({ link: { id, token } }: { link: SeatLink }) {
  const { value, error, retry } = useLoaded(async () => {
    const locked = await call<Invitation>(gamePath({ id, token }, "/lock"), token, {});
    finishLock({ id, token }, locked.token);
    return locked;
  });
  useEffect(() => {
    if (value) location.replace(gameHash({ id, token: value.token }));
    const timer = error?.isTransient ? setTimeout(retry, RETRY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [value, error]);
  if (error && !error.isTransient) return <LinkErrorPage why={error.message} />;
  return (
    <NoticePage title="Locking your seat…">
      {error && <p role="status">The referee has not answered. Your seat is not lost; trying again…</p>}
    </NoticePage>
  );
}
