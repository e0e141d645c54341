/** Holds JSON against the client's own TypeScript types, as the compiler resolves them. */
import { basename, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import type { Messages } from "./messages";

const WEB = fileURLToPath(new URL("..", import.meta.url));
const MESSAGES = resolve(WEB, "wire/messages.ts");
/** The client's functions that cast a reply, each to its type parameter `Reply`. */
const CASTS = ["call", "callAsOrganiser", "request"];

/** Gives the path to the first misfit and what is wrong there, or nothing. */
type Check = (value: unknown) => string | undefined;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function nodesOf(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  node.forEachChild((child) => void nodesOf(child, found));
  return found;
}

/** Like "src/wire.ts Picture.clock.timers". */
function nameOf(property: ts.Node): string {
  const names = [];
  for (let node = property; !ts.isSourceFile(node); node = node.parent) {
    const name = ts.getNameOfDeclaration(node as ts.Declaration);
    if (name) names.unshift(name.getText());
  }
  return `${relative(WEB, property.getSourceFile().fileName)} ${names.join(".")}`;
}

export class Validator {
  private readonly sources: ts.SourceFile[];
  private readonly checker: ts.TypeChecker;
  private readonly messages = new Map<string, ts.Type>();
  private readonly checks = new Map<ts.Type, Check>();
  /** The declarations of properties: all that have been met in a type, and those that a message has had. */
  private readonly declared = new Set<ts.Node>();
  private readonly seen = new Set<ts.Node>();

  /** `edit` changes a file's text as the compiler reads it, to plant a fault. */
  constructor(edit = (_path: string, text: string) => text) {
    const config = ts.readConfigFile(resolve(WEB, "tsconfig.source.json"), (path) => ts.sys.readFile(path));
    const { fileNames, options } = ts.parseJsonConfigFileContent(config.config, ts.sys, WEB);
    const host = ts.createCompilerHost(options);
    host.readFile = (path) => edit(relative(WEB, path), ts.sys.readFile(path) ?? "");
    const roots = fileNames.filter((path) => relative(WEB, path).startsWith("src"));
    const program = ts.createProgram([...roots, MESSAGES], options, host);
    this.checker = program.getTypeChecker();
    this.sources = roots.flatMap((path) => program.getSourceFile(path) ?? []);
    const messages = program.getSourceFile(MESSAGES)?.statements.find((node) => nameOf(node).endsWith(" Messages"));
    for (const message of messages ? this.checker.getTypeAtLocation(messages).getProperties() : [])
      this.messages.set(message.name, this.checker.getTypeOfSymbol(message));
  }

  /** Throws unless the value fits. Keys that the type does not have are allowed. */
  validate<Name extends keyof Messages>(name: Name, value: unknown): Messages[Name] {
    const type = this.messages.get(name);
    const misfit = type ? this.checkOf(type)(value) : " is not in messages.ts";
    if (misfit) throw new Error(`${name}${misfit}`);
    return value as Messages[Name];
  }

  /** Each property that no message has had, among those of every wire.ts and of every type that a reply is cast to. */
  unseen(): string[] {
    const wire = this.sources.filter(({ fileName }) => basename(fileName) === "wire.ts");
    for (const node of wire.flatMap((file) => nodesOf(file))) if (ts.isPropertySignature(node)) this.declared.add(node);
    for (const type of this.castTypes()) this.checkOf(type);
    const own = [...this.declared].filter((node) => this.sources.includes(node.getSourceFile()));
    return [...new Set(own.filter((node) => !this.seen.has(node)).map(nameOf))].sort();
  }

  /** One for each place where the client asks the server. */
  castTypes(): ts.Type[] {
    const calls = this.sources.flatMap((file) => nodesOf(file).filter(ts.isCallExpression));
    return calls.flatMap((call) => {
      const callee = ts.isPropertyAccessExpression(call.expression) ? call.expression.name : call.expression;
      const signature = CASTS.includes(callee.getText()) ? this.checker.getResolvedSignature(call) : undefined;
      if (signature?.getDeclaration().typeParameters?.[0]?.name.text !== "Reply") return [];
      return this.checker.getAwaitedType(signature.getReturnType()) ?? [];
    });
  }

  private checkOf(type: ts.Type): Check {
    const known = this.checks.get(type);
    if (known) return known;
    // A type may hold itself.
    this.checks.set(type, (value) => check(value));
    const check = this.compile(type);
    this.checks.set(type, check);
    return check;
  }

  private compile(type: ts.Type): Check {
    const { checker } = this;
    const { Any, Unknown, TypeParameter, Undefined, Never, Null, BooleanLiteral, String, Number } = ts.TypeFlags;
    const misfit = (value: unknown) => `: ${JSON.stringify(value).slice(0, 80)} is not ${checker.typeToString(type)}`;
    const only = (fits: (value: unknown) => boolean) => (value: unknown) => (fits(value) ? undefined : misfit(value));
    if (type === checker.getAnyType() || type.flags & (Unknown | TypeParameter)) return () => undefined;
    // The compiler makes this of a name that it cannot resolve.
    if (type.flags & (Any | Never)) return misfit;
    if (type.flags & Undefined) return only((value) => value === undefined);
    if (type.flags & Null) return only((value) => value === null);
    if (type.flags & String) return only((value) => typeof value === "string");
    if (type.flags & Number) return only((value) => typeof value === "number");
    if (type.flags & BooleanLiteral) return only((value) => value === (checker.typeToString(type) === "true"));
    if (type.isLiteral()) return only((value) => value === type.value);
    if (type.isUnion()) return this.compileUnion(type, misfit);
    if (checker.isArrayType(type) || checker.isTupleType(type)) return this.compileArray(type, misfit);
    return this.compileObject(type, misfit);
  }

  private compileUnion({ types }: ts.UnionType, misfit: Check): Check {
    const literals = new Set<unknown>(types.flatMap((type) => (type.isLiteral() ? type.value : [])));
    const others = types.filter((type) => !type.isLiteral()).map((type) => this.checkOf(type));
    return (value) => {
      if (literals.has(value)) return undefined;
      const misfits: string[] = [];
      for (const check of others) {
        const found = check(value);
        if (!found) return undefined;
        misfits.push(found);
      }
      // One that was found further in says more.
      return misfits.find((found) => !found.startsWith(":")) ?? misfit(value);
    };
  }

  private compileArray(type: ts.Type, misfit: Check): Check {
    const items = this.checker.getTypeArguments(type as ts.TypeReference).map((item) => this.checkOf(item));
    const isTuple = this.checker.isTupleType(type);
    return (value) => {
      if (!Array.isArray(value) || (isTuple && value.length !== items.length)) return misfit(value);
      for (const [index, item] of value.entries()) {
        const found = items[isTuple ? index : 0]?.(item);
        if (found) return `[${index}]${found}`;
      }
      return undefined;
    };
  }

  private compileObject(type: ts.Type, misfit: Check): Check {
    const properties = type.getProperties().map((property) => ({
      key: property.name,
      isOptional: Boolean(property.flags & ts.SymbolFlags.Optional),
      declarations: property.declarations ?? [],
      check: this.checkOf(this.checker.getTypeOfSymbol(property)),
    }));
    for (const { declarations } of properties) for (const node of declarations) this.declared.add(node);
    const indexed = type.getStringIndexType();
    const checkIndexed = indexed && this.checkOf(indexed);
    // The client takes the keys of a Record<Union, …> for members of that union.
    const isClosed = properties.length > 0 && properties.every(({ declarations }) => declarations.length === 0);
    return (value) => {
      if (!isObject(value)) return misfit(value);
      for (const { key, isOptional, check } of properties) {
        const found = key in value ? check(value[key]) : isOptional ? undefined : " is missing";
        if (found) return `.${key}${found}`;
      }
      for (const key of checkIndexed || isClosed ? Object.keys(value) : []) {
        const found = checkIndexed ? checkIndexed(value[key]) : !type.getProperty(key) && " is not among the keys";
        if (found) return `.${key}${found}`;
      }
      for (const { key, declarations } of properties)
        if (key in value) for (const node of declarations) this.seen.add(node);
      return undefined;
    };
  }
}
