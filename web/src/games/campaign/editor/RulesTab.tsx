/** A campaign's house rules, with their counters and tables. */
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Glyph } from "../../../art/Glyph";
import { fileOf, uniqueName, type Draft } from "../../../drafts/draft";
import { at, listAt, put, startsWith, tableAt, textAt } from "../../../drafts/tomlData";
import type { TomlTable } from "../../../drafts/wire";
import { RuleForm } from "../../../rules/RuleForm";
import { useStudio } from "../../../studio/context";
import { AddButton, RemoveButton } from "../../../studio/Fields";
import { FindingCount, FindingsAt } from "../../../studio/FindingList";
import type { TabItem } from "../../../studio/studioClient";
import { Dialog } from "../../../ui/Dialog";
import { RuleLink } from "../../../ui/RuleBook";
import { Counters, Tables } from "./HouseTables";
import { NameEntry } from "./ItemList";
import { idOf, nameOf } from "./lists";
import { vocabulary, wordFor } from "./references";
import { useScope } from "./scope";

export function ruleItems(draft: Draft): TabItem[] {
  return listAt(fileOf(draft), ["rule"]).map((rule, index) => ({ index, name: nameOf(rule), path: ["rule", index] }));
}

interface RuleProps {
  index: number;
  isOpen: boolean;
  isNew: boolean;
  onOpen: (index: number) => void;
}

function Rule({ index, isOpen, isNew, onOpen }: RuleProps) {
  const [{ file, change, check, findings }, scope] = [useStudio(), useScope()];
  const [rules, path] = [listAt(file, ["rule"]), ["rule", index]];
  const [rule, name] = [tableAt(file, path), nameOf(rules[index])];
  const read = check.reply?.checked.house_rules?.rules.find((each) => each.name === name);
  const aboutValue = (type: string, id: string) => {
    const counter = listAt(file, ["counter"]).find((each) => type === "counter" && wordFor(idOf(each)) === wordFor(id));
    return scope.vocabulary.owners.find((owner) => owner.id === at(counter, ["of"]))?.about ?? [];
  };
  const card = useRef<HTMLLIElement>(null);
  // The rule that was open above it has just closed.
  useLayoutEffect(() => {
    if (isOpen) card.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const raise = () => {
    change(`moving ${name}`, (old) => put(put(old, path, rules[index - 1]), ["rule", index - 1], rule));
    onOpen(index - 1);
  };
  const remove = () => {
    change(`removing ${name}`, (old) => put(old, rules.length > 1 ? path : ["rule"], undefined));
    onOpen(-1);
  };
  return (
    <li ref={card} class="studio-card house-rule" aria-label={name}>
      <div class="heading">
        <button class="quiet" aria-expanded={isOpen} onClick={() => onOpen(isOpen ? -1 : index)}>
          <Glyph name="next" turn={isOpen ? 90 : 0} />
          <span>{name || "Unnamed"}</span>
          <FindingCount findings={findings.filter((finding) => startsWith(finding.path, path))} />
        </button>
        {isOpen && index > 0 && (
          <button class="quiet" aria-label={`Put ${name} earlier`} title="Earlier" onClick={raise}>
            <Glyph name="arrow" />
          </button>
        )}
        <RemoveButton what={name} onClick={remove} />
      </div>
      {isOpen && (
        <>
          <NameEntry
            {...{ index, isNew }}
            noun="rule"
            among={rules}
            onName={(now) => change(`renaming ${name}`, (old) => put(old, [...path, "name"], now))}
          />
          <FindingsAt path={[...path, "name"]} />
          <RuleForm
            {...{ rule, scope, path, aboutValue }}
            onChange={(now, typing) => change(`the change to ${name}`, (old) => put(old, path, now), typing)}
          />
        </>
      )}
      <p class="sentence" aria-live={isOpen ? "polite" : undefined}>
        {rule.when === undefined ? !isOpen && textAt(rule, ["text"]) : read?.sentence}
      </p>
    </li>
  );
}

export function RulesTab() {
  const { file, change, focusedFinding } = useStudio();
  const [open, added, isPicking] = [useSignal(-1), useSignal(-1), useSignal(false)];
  const rules = listAt(file, ["rule"]);
  const [list, wanted] = focusedFinding.value?.path ?? [];
  useEffect(() => {
    if (list === "rule" && typeof wanted === "number") open.value = wanted;
  }, [list, wanted]);
  const add = (rule: TomlTable) => {
    const name = uniqueName(textAt(rule, ["name"], "New rule"), rules.map(nameOf));
    change("adding a rule", (old) => put(old, ["rule", rules.length], { ...rule, name }));
    [open.value, added.value] = [rules.length, rule.name ? -1 : rules.length];
  };
  const show = (index: number) => ([open.value, added.value] = [index, -1]);
  return (
    <>
      <section>
        <h2>
          House rules <RuleLink rule="C57" />
        </h2>
        <p class="aside">
          For what no mechanic does: <em>when</em> something happens, <em>if</em> all its conditions hold, <em>do</em>{" "}
          these things. A rule in free text is shown and printed, and the umpire carries it out.
        </p>
        <FindingsAt path={["rule"]} alone />
        <ul class="item-list">
          {rules.map((_, index) => (
            <Rule key={index} index={index} isOpen={open.value === index} isNew={added.value === index} onOpen={show} />
          ))}
        </ul>
        <div class="row">
          <AddButton onClick={() => add({ when: "turn_start", for_each: "nation", do: [] })}>Add a rule</AddButton>
          <AddButton onClick={() => (isPicking.value = true)}>Start from an example</AddButton>
          <AddButton onClick={() => add({})}>Add free text</AddButton>
        </div>
        {isPicking.value && (
          <Dialog title="Start from an example" wide onClose={() => (isPicking.value = false)}>
            <form method="dialog" class="word-picker">
              {vocabulary.value.examples.map(({ label, rule }) => (
                <button key={label} onClick={() => add(rule)}>
                  <strong>{nameOf(rule)}</strong>
                  <small>{label}</small>
                </button>
              ))}
            </form>
          </Dialog>
        )}
      </section>
      <section>
        <h2>
          Counters <RuleLink rule="C58" />
        </h2>
        <Counters />
      </section>
      <section>
        <h2>
          Tables <RuleLink rule="C59" />
        </h2>
        <Tables />
      </section>
    </>
  );
}
