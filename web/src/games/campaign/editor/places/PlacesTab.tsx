/** The Map tab of a campaign whose map is places and links. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fileOf, withFile, type Draft } from "../../../../drafts/draft";
import { at, listAt, put } from "../../../../drafts/tomlData";
import { Refusal } from "../../../../net/api";
import { Icon } from "../../../../painter/controls";
import { imageOf } from "../../../../painter/photo";
import { useStudio } from "../../../../studio/context";
import { FindingsAt } from "../../../../studio/FindingList";
import type { LocatedFinding } from "../../../../studio/findings";
import { Dialog } from "../../../../ui/Dialog";
import { Alert, ErrorMessage } from "../../../../ui/ErrorMessage";
import { Select } from "../../../../ui/Fields";
import { FilePicker } from "../../../../ui/FilePicker";
import { useTask } from "../../../../ui/hooks";
import { Toggles } from "../../../../ui/Switch";
import { counted } from "../../../../words";
import { LinkLine } from "../../places/Links";
import type { PlaceMap } from "../../wire";
import { ItemList } from "../ItemList";
import { idOf, nameOf } from "../lists";
import { KINDS } from "../schema";
import { USUAL_KINDS } from "../scope";
import { usePlaceEditor, type PlaceEditor, type Selection } from "./editor";
import { scaledPicture, usePicture, withoutPicture, withPicture, withTurnedPicture } from "./picture";
import { PlaceCanvas } from "./PlaceCanvas";
import { LinkForm, PlaceForm } from "./PlaceForms";
import { pointOf } from "./sheet";

const UNREADABLE = "This browser cannot show that file. Pick a JPEG or PNG picture.";

function PictureControls({ editor: { map, box, pinned, grow } }: { editor: PlaceEditor }) {
  const [{ draft, history }, { busy, error, run }] = [useStudio(), useTask()];
  const withPins = (old: Draft) => withFile(old, pinned(fileOf(old)));
  const scaled = async (image: Blob | undefined, isTurned: boolean) => {
    const picture = image && (await scaledPicture(image, isTurned));
    if (!picture) throw new Refusal(422, { message: UNREADABLE });
    return picture;
  };
  const pick = ([image]: File[]) =>
    run(async () => {
      const picture = await scaled(image, false);
      history.edit("the picture", (old) => withPicture(withPins(old), picture, box));
    });
  const turn = (size: NonNullable<PlaceMap["picture"]>) =>
    run(async () => {
      const picture = await scaled(await imageOf(draft.picture ?? ""), true);
      history.edit("turning the picture", (old) => withTurnedPicture(withPins(old), picture, size));
    });
  const { picture } = map;
  const isNamed = at(fileOf(draft), ["map", "picture"]) !== undefined;
  return (
    <>
      <fieldset class="row" disabled={busy}>
        <FilePicker accept="image/*" primary={!picture && map.sites.length === 0} onPick={pick}>
          {picture ? "Change the picture…" : "Pick a picture…"}
        </FilePicker>
        {picture && <button onClick={() => turn(picture)}>Turn it</button>}
        {isNamed && <button onClick={() => history.edit("removing the picture", withoutPicture)}>Use none</button>}
        {!picture && map.sites.length > 0 && <button onClick={grow}>More room</button>}
      </fieldset>
      {busy && <p role="status">Reading the picture…</p>}
      <ErrorMessage refusal={error} />
      {draft.picture && !picture && <Alert>This browser no longer has the map’s picture. Pick it again.</Alert>}
      {!isNamed && (
        <small>A photo or a scan of your map, which players see. Without one, the country is drawn for you.</small>
      )}
    </>
  );
}

function KindsDialog({ onClose }: { onClose: () => void }) {
  const { file, change } = useStudio();
  const written = listAt(file, KINDS.path);
  const unchanged = USUAL_KINDS.filter((kind) => !written.some((each) => idOf(each) === kind.id));
  return (
    <Dialog title="Kinds of link" wide onClose={onClose}>
      <p>Every map has road, rough and sea. Add a river, a pass or a tunnel, or change one of those three.</p>
      <ItemList spec={KINDS}>
        {unchanged.map((kind) => (
          <button
            key={kind.id}
            onClick={() =>
              change(`changing ${nameOf(kind)}`, (old) => put(old, [...KINDS.path, written.length], { id: kind.id }))
            }
          >
            Change {idOf(kind)}
          </button>
        ))}
      </ItemList>
    </Dialog>
  );
}

function selectionFor({ path: [list, first, second] }: LocatedFinding): Selection | null {
  if (list === "site" && typeof first === "number") return { of: "place", index: first };
  return first === "links" && typeof second === "number" ? { of: "link", index: second } : null;
}

function Overview({ editor, onKinds }: { editor: PlaceEditor; onKinds: () => void }) {
  const { map, pixels } = editor;
  const places = map.sites.map(({ name }, index) => [index, name] as const).sort(([, a], [, b]) => a.localeCompare(b));
  const find = (index: number) => {
    editor.select({ of: "place", index });
    editor.reveal(pixels.slice(index, index + 1).map(pointOf));
  };
  const isHere = (finding: LocatedFinding) => finding.tab?.isMap === true && selectionFor(finding) === null;
  return (
    <>
      <PictureControls editor={editor} />
      <div class="row">
        <button onClick={onKinds}>Kinds of link…</button>
        {places.length > 0 && (
          <Select label="Place" value={-1} options={[[-1, "Find a place…"], ...places]} onChange={find} />
        )}
      </div>
      <small>
        {places.length > 0 &&
          `${counted(places.length, "place")} and ${counted(map.links.length, "link")}. Tap one to change it.`}
      </small>
      {places.length > 1 && <FindingsAt path={[]} where={isHere} />}
    </>
  );
}

function Places({ picture }: { picture: PlaceMap["picture"] }) {
  const [editor, { focusedFinding }, showsKinds] = [usePlaceEditor(picture), useStudio(), useSignal(false)];
  const { map, tool, selection } = editor;
  const wanted = focusedFinding.value;
  useEffect(() => {
    if (!wanted) return;
    const its = selectionFor(wanted);
    editor.select(its);
    if (its?.of === "place") editor.reveal(editor.pixels.slice(its.index, its.index + 1).map(pointOf));
    showsKinds.value = wanted.path[1] === "kinds";
  }, [wanted]);
  const Form = selection?.of === "link" ? LinkForm : PlaceForm;
  const choose = (id: string) => {
    [tool.value, editor.news.value] = [id ? "draw" : "move", ""];
    if (id) editor.chosenKind.value = id;
  };
  const sample = (kind: string) => (
    <svg class="link-sample" viewBox="0 -8 40 16" aria-hidden="true">
      <LinkLine kinds={map.kinds} kind={kind} d="M2 0h36" isCased />
    </svg>
  );
  return (
    <div class="painter places">
      <Toggles
        label="What a drag from a place does"
        class="painter-tools"
        value={tool.value === "move" ? "" : editor.kind}
        options={[
          ...map.kinds.map(
            ({ id, name }) =>
              [
                id,
                <>
                  {sample(id)} {name}
                </>,
                `Link places by ${name}`,
              ] as const,
          ),
          [
            "",
            <>
              <Icon name="Move" /> Move
            </>,
            "Move places",
          ],
        ]}
        onChange={choose}
      />
      <PlaceCanvas editor={editor} />
      <div class="painter-side">
        <section
          key={JSON.stringify(selection)}
          class="painter-options"
          aria-label={selection ? `The ${selection.of}` : "The map"}
          tabIndex={0}
        >
          {selection ? (
            <Form {...{ editor, selection }} />
          ) : (
            <Overview editor={editor} onKinds={() => (showsKinds.value = true)} />
          )}
        </section>
      </div>
      {showsKinds.value && <KindsDialog onClose={() => (showsKinds.value = false)} />}
      {editor.dialog}
    </div>
  );
}

export function PlacesTab() {
  const { isReady, picture } = usePicture(useStudio().draft.picture);
  return isReady ? <Places picture={picture} /> : null;
}
