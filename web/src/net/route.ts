import { aliasOf } from "./alias";

const PARAMETER = /([:#+*])(\w+)/g;
const FORMS: Record<string, string> = { ":": "~?[\\w-]+", "#": "\\d+", "+": "\\d+", "*": "[^/]+" };
const INNERMOST_GROUP = /\{([^{}]*)\}/;

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

/**
 * Reads and writes one form of link. In its pattern, `:name` is a word, `*name` any text, `#name` a number, and `+name` a
 * number that is left out if it is 0. What is in braces is optional.
 */
export class Route<Link extends object> {
  private readonly regex: RegExp;

  constructor(private readonly pattern: string) {
    const source = pattern.replace(PARAMETER, (_, form: string, name: string) => `(?<${name}>${FORMS[form] ?? ""})`);
    this.regex = new RegExp(`#${source.replaceAll("{", "(?:").replaceAll("}", ")?")}(?!\\w)`);
  }

  /** Finds it in a link from any address, even with words pasted round it. */
  read(text: string): Link | undefined {
    const found = this.regex.exec(text);
    const fields = [...this.pattern.matchAll(PARAMETER)].flatMap(([, form = "", name = ""]) => {
      const value = found?.groups?.[name];
      return value ? [[name, "#+".includes(form) ? Number(value) : decoded(value)]] : [];
    });
    return found ? (Object.fromEntries(fields) as Link) : undefined;
  }

  /** For going from page to page. A `token` is replaced by its alias. */
  readonly hash = (link: Link): string =>
    this.secretHash("token" in link && typeof link.token === "string" ? { ...link, token: aliasOf(link.token) } : link);

  /** With the token itself, so it opens in any browser. It is for sharing, and never for an `href`. */
  readonly secretHash = (link: Link): string => {
    const valueOf = (name: string) => (link as Record<string, string | number | undefined>)[name] ?? "";
    const isComplete = (group: string) =>
      [...group.matchAll(PARAMETER)].every(([, form, name = ""]) =>
        form === "#" ? valueOf(name) !== "" : valueOf(name),
      );
    let kept = this.pattern;
    while (kept.includes("{"))
      kept = kept.replace(INNERMOST_GROUP, (_, group: string) => (isComplete(group) ? group : ""));
    return `#${kept.replace(PARAMETER, (_, _form, name: string) => encodeURIComponent(valueOf(name)))}`;
  };
}
