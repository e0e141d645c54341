/** Beside the board: the game's panel, and below it the log and the other tabs. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Session } from "../net/session";
import { useBackToClose } from "../ui/backButton";
import { AdviceCard } from "./Advice";
import { Log, type ShownEntry } from "./Log";

/** As in table.css: there the open tab lies over the board. */
const UPRIGHT_PHONE = "(max-width: 800px) and (orientation: portrait)";

export interface SidePanelProps<Entry extends ShownEntry> {
  session: Session<unknown, Entry>;
  /** How much of the log has been played out. */
  shown: number;
  panel: ComponentChildren;
  /** What the panel is about. A new topic is read from the top. */
  topic?: string;
  /** Beside the log, by name. */
  tabs: Record<string, ComponentChildren>;
  onPointAtEntry: (entry: Entry | null) => void;
  /** In place of simply posting the advised actions. */
  onFollowAdvice?: (actions: string[]) => Promise<unknown>;
}

export function SidePanel<Entry extends ShownEntry>(props: SidePanelProps<Entry> & { seen: number }) {
  const { session, tabs } = props;
  // On a phone the tabs are closed until one is chosen; a wide screen shows the log meanwhile.
  const tab = useSignal<string | null>(null);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [props.topic, session.advice.value]);
  useBackToClose(() => (tab.value = null), tab.value !== null && matchMedia(UPRIGHT_PHONE).matches);
  const toggle = (name: string) => (tab.value = tab.value === name ? null : name);
  return (
    <div class="side">
      <section ref={panel} class="panel" aria-label="Orders" tabIndex={0}>
        <AdviceCard session={session} onFollow={props.onFollowAdvice} />
        {props.panel}
      </section>
      <nav class="tabs" aria-label="Log and lists">
        {["Log", ...Object.keys(tabs)].map((name) => (
          <button
            key={name}
            class={name === (tab.value ?? "Log") ? "current" : undefined}
            aria-pressed={tab.value === name}
            onClick={() => toggle(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      <div class={tab.value ? "drawer open" : "drawer"}>
        {tab.value && tab.value in tabs ? (
          <div key={tab.value} class="scroller" role="region" aria-label={tab.value} tabIndex={0}>
            {tabs[tab.value]}
          </div>
        ) : (
          <Log entries={session.log.value.slice(0, props.shown)} seen={props.seen} onPoint={props.onPointAtEntry} />
        )}
      </div>
    </div>
  );
}
