/** What a game gives the studio. */
import type { FunctionComponent } from "preact";
import type { Draft } from "../drafts/draft";
import type { TomlLayout } from "../drafts/toml";
import type { KeyPath } from "../drafts/tomlData";
import type { TomlTable } from "../drafts/wire";
import type { StudioTarget } from "../net/links";
import type { Extent } from "../painter/editableMap";
import type { ScenarioInfo, Setting } from "../wire";

/** One of the things that a tab shows one at a time, such as its armies. */
export interface TabItem {
  index: number;
  name: string;
  colour?: string;
  /** In scenario.toml. */
  path: KeyPath;
}

export interface StudioTab {
  /** Its part of the address. */
  id: string;
  title: string;
  Page: FunctionComponent;
  /** What it edits in scenario.toml, as dotted keys with * for any. A finding goes to the longest that matches. */
  keys: string[];
  items?(draft: Draft): TabItem[];
  /** It fills the page, and takes any finding with hexes that no other tab takes. */
  isMap?: boolean;
  /** It has its own undo, and lists the findings itself. */
  isPainter?: boolean;
  /** Without this, every draft has it. */
  isFor?(draft: Draft): boolean;
  /** A setting that it shows, in place of the tab for settings. */
  hasSetting?(setting: Setting): boolean;
}

/** What a link from the lab leads to. */
export interface Destination {
  tab: string;
  /** The item to open. */
  selected?: number;
  /** A selector for its field. */
  field: string;
  /** The value is in a form that the field has folded away. */
  isFolded?: boolean;
  /** Anything else that must be done before the field shows. */
  prepare?(draftId: string): void;
}

/** A scenario on a blank map, which can be played before anything is painted. */
export interface BlankDraft {
  description: string;
  usual: Extent;
  shortestSide: number;
  create(extent: Extent, bundled: ScenarioInfo[]): Draft | Promise<Draft>;
}

/** A scenario whose map has no grid, so that nothing need be asked first. */
export interface FreeDraft {
  title: string;
  description: string;
  create(): Draft;
}

/** A picture that scenario.toml names at `key`. */
export interface ScenarioPicture {
  key: KeyPath;
  /** Stores an uploaded one, scaled down if it must be. Undefined if the browser cannot show it. */
  adopt(draft: Draft, bytes: Uint8Array): Promise<Draft | undefined>;
}

export interface StudioClient {
  /** Those after About. */
  tabs: StudioTab[];
  layout: TomlLayout;
  /** Fetches whatever else its tabs need. */
  prepare?(): Promise<void>;
  blank?: BlankDraft;
  free?: FreeDraft;
  picture?: ScenarioPicture;
  /** For all but a setting. Undefined if the draft no longer has the target. */
  destinationOf(target: StudioTarget, draft: Draft): Destination | undefined;
  /** The scenario as the Play dialog is to offer it. */
  forPlay?<Scenario extends ScenarioInfo>(scenario: Scenario, file: TomlTable): Scenario;
}
