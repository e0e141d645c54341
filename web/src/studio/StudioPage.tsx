/** The scenario studio, for those who will never edit a TOML file. */
import { useEffect } from "preact/hooks";
import mark from "../art/favicon.svg";
import { draftStore } from "../drafts/draftStore";
import type { StudioLink } from "../net/links";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useLoaded, useScenarios } from "../ui/hooks";
import { counted } from "../words";
import { Editor } from "./Editor";
import { MyScenarios } from "./MyScenarios";
import { NewDraft } from "./NewDraft";
import { loadStudios } from "./studios";
import "../painter/marks.css";
import "../painter/painter.css";
import "./forms.css";
import "./studio.css";

export function StudioPage({ link }: { link: StudioLink }) {
  const [{ value: scenarios, error, retry }, studios] = [useScenarios(), useLoaded(loadStudios)];
  const offer = studios.value && scenarios;
  const saved = link.id === undefined ? undefined : draftStore.find(link.id);
  useEffect(() => {
    if (!saved) document.title = "Scenario studio · Hexumpire";
  }, [saved]);
  if (saved && offer) return <Editor key={saved.id} {...{ saved, offer }} tab={link.tab} target={link.target} />;
  if (saved && !error && !studios.error) return null;
  return (
    <div class="studio-home">
      <header class="bar page-bar">
        <a href="#/" aria-label="Front page">
          <img src={mark} alt="" width="28" height="28" />
        </a>
        <h1>Scenario studio</h1>
      </header>
      <main class="parts">
        <p>Put in your club’s own map, armies and campaign. The referee checks them as you go.</p>
        {link.id !== undefined && !saved && (
          <p class="note" role="alert">
            This browser has no such scenario. One is kept only in the browser that made it: download it there, and
            upload it here.
          </p>
        )}
        {draftStore.unreadable.value > 0 && (
          <p class="note">
            This page cannot read {counted(draftStore.unreadable.value, "saved scenario")}, perhaps from a later version
            of Hexumpire. Nothing has been removed.
          </p>
        )}
        <ErrorMessage refusal={error} retry={retry} />
        {!error && <ErrorMessage refusal={studios.error} retry={() => location.reload()} />}
        <MyScenarios />
        {offer && <NewDraft offer={offer} copying={link.copy} target={link.target} />}
      </main>
    </div>
  );
}
