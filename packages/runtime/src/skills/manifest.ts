import { messageOf } from "@zhoutian/core";

export interface Manifest {
  readonly name: string;
  readonly description: string;
  readonly instructions: string;
}

const FRONTMATTER = /^(\s*---[ \t]*\n(?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;
/** Letters without case, such as Chinese, count as lower case. */
const NAME = /^[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+(?:-[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+)*$/u;
const MAX_NAME_CHARS = 64;
const MAX_DESCRIPTION_CHARS = 1024;

/** Reads the text of a SKILL.md. Other fields are ignored, `allowed-tools` among them: a skill grants nothing. */
export async function parseManifest(text: string): Promise<Manifest> {
  const [whole, frontmatter] = FRONTMATTER.exec(text) ?? [];
  if (!whole || !frontmatter) throw new Error("it must begin with a name and a description between two lines of ---");
  const fields = await parseYaml(frontmatter);
  const name = textField(fields, "name", MAX_NAME_CHARS).normalize();
  if (!NAME.test(name)) {
    throw new Error(`the name ${JSON.stringify(name)} must be lower-case letters and digits, joined by single hyphens`);
  }
  const description = textField(fields, "description", MAX_DESCRIPTION_CHARS);
  return { name, description, instructions: text.slice(whole.length).trim() };
}

async function parseYaml(source: string): Promise<Record<string, unknown>> {
  // Imported here so that a runtime without skills does not pay for it at start.
  const { parse } = await import("yaml");
  try {
    // The failsafe schema keeps `name: 2024` a string.
    return Object(parse(source, { schema: "failsafe", logLevel: "error" }));
  } catch (error) {
    const cause = messageOf(error).split(":\n")[0];
    throw new Error(`its frontmatter is not valid YAML (${cause}). Put quotes around a value that contains ": "`);
  }
}

function textField(fields: Record<string, unknown>, key: string, maxChars: number): string {
  const value = fields[key];
  if (typeof value !== "string" || !value.trim()) throw new Error(`its frontmatter needs a line "${key}: <text>"`);
  const chars = [...value.trim()].length;
  if (chars > maxChars) throw new Error(`the ${key} has ${chars} characters, and the limit is ${maxChars}`);
  return value.trim();
}
