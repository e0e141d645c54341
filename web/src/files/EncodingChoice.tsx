/** Asks which encoding some files are in, by showing how each would read. */
import { useSignal } from "@preact/signals";
import { render } from "preact";
import { Dialog } from "../ui/Dialog";
import type { Decoding } from "./encodings";
import "./encodings.css";

interface Props {
  names: string[];
  decodings: Decoding[];
  onAnswer: (encoding?: string) => void;
}

function EncodingChoice({ names, decodings, onAnswer }: Props) {
  const picked = useSignal<Decoding | null>(null);
  const decoding = picked.value;
  return (
    <Dialog title="Which of these reads right?" wide onClose={() => onAnswer()}>
      <div class="stack encodings">
        <p>
          {names.join(", ")} {names.length > 1 ? "do" : "does"} not say how {names.length > 1 ? "their" : "its"} letters
          are stored. To skip this next time, save as UTF-8: in a spreadsheet, as “CSV UTF-8”.
        </p>
        <div class="readings" role="radiogroup" aria-label="Encoding">
          {decodings.map((each) => (
            <label key={each.encoding}>
              <input type="radio" name="encoding" checked={each === decoding} onChange={() => (picked.value = each)} />
              <bdi>{each.sample}</bdi>
              <small>
                {each.title} ({each.encoding})
              </small>
            </label>
          ))}
        </div>
        <div class="stack encoding-foot">
          {decoding && (
            <pre role="status" aria-label="Preview">
              {decoding.lines.join("\n")}
            </pre>
          )}
          <button class="primary big" disabled={!decoding} onClick={() => onAnswer(decoding?.encoding)}>
            Read it like this
          </button>
        </div>
      </div>
    </Dialog>
  );
}

/** Undefined if the question is closed unanswered. */
export function askForEncoding(names: string[], decodings: Decoding[]): Promise<string | undefined> {
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const answer = (encoding?: string) => {
      render(null, holder);
      holder.remove();
      resolve(encoding);
    };
    render(<EncodingChoice names={names} decodings={decodings} onAnswer={answer} />, holder);
  });
}
