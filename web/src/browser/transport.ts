/** The way to the referee in the browser edition: the engine, in a worker of this tab or of another. */
import { signal } from "@preact/signals";
import type { Transport } from "../net/transport";
import { askToPersistOnce } from "../storage/persistence";
import { scoped } from "../storage/scope";
import { Election, type Leader } from "./election";
import { EngineWorker } from "./engineWorker";
import { PendingCalls } from "./pendingCalls";
import { TROUBLES } from "./troubles";

/** Words for the player, for as long as games cannot be stored or the engine cannot be used. */
export const engineTrouble = signal<string | null>(null);

/** Resolves once the engine runs, or `engineTrouble` says why not. Tabs share an engine only if `version` is the same. */
export async function startEngine(module: WebAssembly.Module, version: string): Promise<Transport> {
  let onSettled: (() => void) | undefined;
  const settled = new Promise<void>((resolve) => (onSettled = resolve));

  const onLeader = (leader: Leader | undefined) => {
    if (!leader) {
      calls.disconnect();
      return;
    }
    const isUsable = leader.version === version && leader.stage !== "refusing";
    const trouble = leader.version === version ? leader.trouble : TROUBLES.otherVersion;
    engineTrouble.value = trouble;
    if (isUsable) calls.connect(leader.run);
    else calls.disconnect(trouble ?? undefined);
    if (isUsable && leader.stage === "starting") return;
    onSettled?.();
    onSettled = undefined;
  };
  const election: Election = new Election(new BroadcastChannel(scoped("hexumpire-engine")), {
    version,
    needsEngine: () => !document.hidden || calls.isWaiting || onSettled !== undefined,
    startEngine: (onAnswer, onState) => new EngineWorker(module, onAnswer, onState),
    onLeader,
    onAnswer: (answer) => calls.hear(answer),
  });
  const calls: PendingCalls = new PendingCalls(election.tab, (call) => election.send(call));

  addEventListener("pagehide", () => {
    calls.disconnect();
    election.leave();
  });
  document.addEventListener("visibilitychange", () => election.lookForLeader());

  await settled;
  return {
    inBrowser: true,
    async request(request) {
      const reply = await calls.request(request);
      if (reply.status === 201) askToPersistOnce();
      return reply;
    },
    subscribe: (path, token, subscriber) => calls.subscribe(path, token, subscriber),
  };
}
