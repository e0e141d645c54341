import { withTitle } from "../drafts/draft";
import { textAt } from "../drafts/tomlData";
import { MyStudies } from "../lab/MyStudies";
import { draftName } from "../net/links";
import { clientOf } from "../registry";
import { useStudio } from "./context";
import { TextField } from "./Fields";
import { FindingsAt } from "./FindingList";
import { useWholeCheck } from "./picture";
import type { StudioTab } from "./studioClient";

function AboutTab() {
  const { id, draft, file, offer, history } = useStudio();
  const check = useWholeCheck();
  const Poster = clientOf(draft.game)?.Poster;
  const name = textAt(file, ["name"]);
  return (
    <div class="about">
      <section>
        <h2>About this {draft.game}</h2>
        <TextField
          label="Title"
          what="the title"
          path={["title"]}
          otherwise={name}
          onText={(title) => history.edit("the title", (old) => withTitle(old, title), "title")}
        />
        <FindingsAt path={["name"]} />
        <TextField
          label="Summary, which players read before they start"
          what="the summary"
          path={["summary"]}
          rows={5}
        />
        <p class="aside">
          Each change is saved in this browser, and nowhere else. To keep a copy or to pass it to a friend, download it:{" "}
          <code>{name}.zip</code> opens in any Hexumpire’s studio.
        </p>
        <MyStudies offer={offer} only={draftName(id)} />
      </section>
      {Poster && check.scenario && <Poster scenario={check.scenario} />}
    </div>
  );
}

export const aboutTab: StudioTab = { id: "about", title: "About", Page: AboutTab, keys: ["name", "title", "summary"] };
