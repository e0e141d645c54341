/**
 * ESLint rules that refuse what the oldest browsers of package.json's browserslist lack, by MDN's tables. Newer syntax
 * needs no rule, since the build rewrites it; regular expressions it cannot.
 */
import browserslist from "browserslist";
import { createRequire } from "node:module";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");
const MDN_NAMES = { ios_saf: ["safari_ios"], chrome: ["chrome", "chrome_android"] };
const served = browserslist()
  .reverse()
  .flatMap((browser) => {
    const [name, versions] = browser.split(" ");
    return (MDN_NAMES[name] ?? [name]).map((each) => [each, versions.split("-")[0]]);
  });

const isAfter = (one, other) => one.replace("≤", "").localeCompare(other, "en", { numeric: true }) > 0;

/** The oldest served browser that lacks the feature. */
function lacking(feature, mayBePrefixed) {
  const has = (version) => (way) =>
    way.version_added &&
    !isAfter(way.version_added, version) &&
    !(way.version_removed && !isAfter(way.version_removed, version)) &&
    !(way.flags || way.alternative_name || (way.prefix && !mayBePrefixed));
  const support = feature?.__compat?.support;
  return support && served.find(([name, version]) => ![support[name]].flat().some(has(version)))?.join(" ");
}

/** Its option lists the features that the code does without where they are missing. */
function rule(visitors) {
  return {
    meta: { schema: [{ type: "array" }], messages: { lacks: "{{browser}} lacks {{name}}." } },
    create: (context) =>
      visitors(context, (node, name, feature, mayBePrefixed = false) => {
        const isSpared = context.options[0]?.some((spared) => name === spared || name.startsWith(`${spared}:`));
        const browser = !isSpared && lacking(feature, mayBePrefixed);
        if (browser) context.report({ loc: node.loc, messageId: "lacks", data: { browser, name } });
      }),
  };
}

const { api, css, html, javascript } = tables;
const { builtins, regular_expressions: regex } = javascript;

function script({ sourceCode }, check) {
  const { program, getTypeAtLocation } = sourceCode.parserServices;
  const checker = program.getTypeChecker();
  const isLibrary = (declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile());

  const member = (node, object, name) => {
    const type = checker.getNonNullableType(getTypeAtLocation(object));
    for (const part of type.isUnionOrIntersection() ? type.types : [type]) {
      const apparent = checker.getApparentType(part);
      const declaration = apparent.getProperty(name)?.declarations?.find(isLibrary);
      if (!declaration) continue;
      // MDN files a mixin's members under each class that has them.
      const lineage = (one) => [one.symbol?.name, ...((one.target ?? one).getBaseTypes() ?? []).flatMap(lineage)];
      const { parent } = declaration;
      const owners = [(parent.name ?? parent.parent?.name)?.text, ...lineage(apparent)];
      for (const owner of owners.map((each) => each?.replace(/^Readonly|Constructor$/, "") ?? "")) {
        const table = builtins[owner] ?? builtins.Intl[owner] ?? api[owner];
        const feature = table?.[name] ?? table?.[`${name}_static`];
        if (feature) return check(node, `${owner}.${name}`, feature);
      }
    }
  };
  const pattern = (node, source, flags = "") => {
    if (/\(\?<[=!]/.test(source)) check(node, "lookbehind", regex.lookbehind_assertion);
    if (/\(\?[ims-]+:/.test(source)) check(node, "(?i:)", regex.modifier);
    if (flags.includes("v")) check(node, "the v flag", builtins.RegExp.unicodeSets);
  };
  return {
    "MemberExpression[computed=false]": (node) => member(node, node.object, node.property.name),
    "ObjectPattern > Property[computed=false]": (node) => member(node, node.parent, node.key.name),
    "Literal[regex]": (node) => pattern(node, node.regex.pattern, node.regex.flags),
    "[callee.name=RegExp]": (node) =>
      pattern(node, sourceCode.getText(node.arguments[0]), String(node.arguments[1]?.value ?? "")),
    JSXOpeningElement({ name: { name: tag }, attributes, loc }) {
      check({ loc }, `<${tag}>`, html.elements[tag]);
      if (!html.elements[tag]) return;
      for (const node of attributes.filter(({ name }) => typeof name?.name === "string")) {
        const name = node.name.name.toLowerCase();
        check(node, name, html.elements[tag][name] ?? html.global_attributes[name]);
      }
    },
    "Program:exit"() {
      const { through, variables } = sourceCode.scopeManager.globalScope;
      for (const { identifier, isValueReference } of [...through, ...variables.flatMap((each) => each.references)]) {
        const { name } = identifier;
        if (isValueReference) check(identifier, name, builtins[name] ?? api[name] ?? api.Window[name]);
      }
    },
  };
}

function style({ sourceCode }, check) {
  const within = (node, type) => sourceCode.getAncestors(node).findLast((each) => each.type === type);
  const { types } = css;
  const unitFamily = (unit) =>
    unit.startsWith("cq")
      ? "container_query_length_units"
      : `viewport_percentage_units_${{ d: "dynamic", l: "large", s: "small" }[unit.match(/^(.)v/)?.[1]]}`;
  // These are meant for one browser alone.
  const isVendors = (name) => name.startsWith("-");
  const selector = (node) => isVendors(node.name) || check(node, `:${node.name}`, css.selectors[node.name]);
  return {
    Declaration(node) {
      const { property } = node;
      if (isVendors(property)) return;
      const siblings = sourceCode.getParent(node).children ?? [];
      const isPrefixed = siblings.some((each) => each.property === `-webkit-${property}`);
      check(node, property, css.properties[property], isPrefixed);
    },
    Identifier(node) {
      const property = within(node, "Declaration")?.property;
      const values = css.properties[property];
      if (!lacking(values)) check(node, `${property}: ${node.name}`, values?.[node.name]);
    },
    Function(node) {
      const family = [types, types.color, types.image, types.gradient].find((each) => each?.[node.name]);
      check(node, `${node.name}()`, family?.[node.name]);
    },
    Dimension: (node) => check(node, node.unit, types.length[node.unit] ?? types.length[unitFamily(node.unit)]),
    PseudoClassSelector: selector,
    PseudoElementSelector: selector,
    Atrule: (node) => check(node, `@${node.name}`, css["at-rules"][node.name]),
    Feature: (node) => check(node, `(${node.name})`, css["at-rules"][node.kind]?.[node.name]),
    FeatureRange: (node) => check(node, "a range in a query", css["at-rules"].media.range_syntax),
    "Rule Rule, Rule Atrule": (node) => check(node, "nesting", css.selectors.nesting),
  };
}

export default { rules: { script: rule(script), style: rule(style) } };
