/** The scenario studio, for those who will never edit a TOML file. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import mark from "../art/favicon.svg";
import { call } from "../net/api";
import type { StudioLink } from "../net/links";
import type { Games } from "../shell/game";
import { useLoaded } from "../shell/hooks";
import { ErrorMessage } from "../shell/RuleBook";
import type { ScenarioInfo, ScenarioList } from "../wire";
import { counted } from "../words";
import { Editor } from "./Editor";
import { MyScenarios } from "./MyScenarios";
import { shelf } from "./shelf";
import { Starting } from "./Starting";
import "./forms.css";
import "./studio.css";

export function StudioPage({ link, games }: { link: StudioLink; games: Games }) {
  const attempt = useSignal(0);
  const { value: offer, error } = useLoaded(() => call<ScenarioList<ScenarioInfo>>("/scenarios"), attempt.value);
  const kept = link.id === undefined ? undefined : shelf.find(link.id);
  useEffect(() => {
    if (!kept) document.title = "Scenario studio · Hexumpire";
  }, [kept]);
  if (kept && offer) return <Editor key={kept.id} {...{ kept, games, offer }} tab={link.tab} target={link.target} />;
  if (kept && !error) return null;
  return (
    <div class="studio-home">
      <header class="bar">
        <a href="#/" aria-label="Front page">
          <img src={mark} alt="" width="28" height="28" />
        </a>
        <h1>Scenario studio</h1>
      </header>
      <main class="parts">
        <p>Put in your club’s own map, armies and campaign. The referee checks them as you go.</p>
        {link.id !== undefined && !kept && (
          <p class="note" role="alert">
            This browser has no such scenario. One is kept only in the browser that made it: download it there, and
            upload it here.
          </p>
        )}
        {shelf.unreadable.value > 0 && (
          <p class="note">
            This page cannot read {counted(shelf.unreadable.value, "saved scenario")}, perhaps from a later version of
            Hexumpire. Nothing has been removed.
          </p>
        )}
        <ErrorMessage refusal={error} />
        {error && <button onClick={() => attempt.value++}>Try again</button>}
        <MyScenarios />
        {offer && <Starting offer={offer} games={games} copying={link.copy} target={link.target} />}
      </main>
    </div>
  );
}
