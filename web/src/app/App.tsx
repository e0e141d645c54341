/** The router: the page for each of `ROUTES`. */
import { effect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { ArmiesPage } from "../army/ArmiesPage";
import { LabPage } from "../lab/LabPage";
import { currentHash, unknownAlias } from "../net/address";
import { ROUTES, studioLink } from "../net/links";
import type { Route } from "../net/route";
import { hasBeenStopped, StoppedPage } from "../organiser/StopDialog";
import { GameKitPage, ScenarioKitPage } from "../print/PrintPage";
import { StudioPage } from "../studio/StudioPage";
import { CurrentEdition } from "../ui/edition";
import { openRule } from "../ui/RuleBook";
import { FrontPage } from "./FrontPage";
import { GamePage } from "./GamePage";
import { OddsPage } from "./OddsPage";
import { ReplayPage } from "./ReplayPage";
import { RuleBookDialog } from "./RuleBookDialog";
import { StorageNotice } from "./StorageNotice";
import { UnknownAliasPage } from "./UnknownAliasPage";

function page<Link extends object>(route: Route<Link>, render: (link: Link) => ComponentChildren) {
  return (hash: string) => {
    const link = route.read(hash);
    return link && render(link);
  };
}

const PAGES = [
  page(ROUTES.game, (link) => <GamePage key={`${link.id}/${link.token}`} link={link} />),
  page(ROUTES.replay, (link) => <ReplayPage key={`${link.id}/${link.token}`} link={link} />),
  page(ROUTES.studioCopy, (link) => <StudioPage link={studioLink(link)} />),
  page(ROUTES.studio, (link) => <StudioPage link={studioLink(link)} />),
  page(ROUTES.armies, (link) => <ArmiesPage link={link} />),
  page(ROUTES.odds, ({ game }) => <OddsPage game={game} />),
  page(ROUTES.gameKit, (link) => <GameKitPage key={`${link.id}/${link.token}`} link={link} />),
  page(ROUTES.scenarioKit, ({ scenario }) => <ScenarioKitPage key={scenario} name={scenario} />),
  page(ROUTES.lab, (link) => <LabPage link={link} />),
];

// The rule book is a dialog, so its address shows it over the front page.
effect(() => {
  openRule.value = ROUTES.rules.read(currentHash.value);
});

export function App() {
  const { notice } = useContext(CurrentEdition);
  if (hasBeenStopped.value) return <StoppedPage />;
  if (unknownAlias.value) return <UnknownAliasPage />;
  return (
    <>
      {notice}
      <StorageNotice />
      {PAGES.map((each) => each(currentHash.value)).find(Boolean) ?? <FrontPage />}
      <RuleBookDialog />
    </>
  );
}
