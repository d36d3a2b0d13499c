import { readdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import { InvalidConfig, InvalidInput, messageOf } from "@zhoutian/core";
import { listInside, readInside } from "./files.ts";
import { parseManifest } from "./manifest.ts";

/** A way of working that the model loads when it needs it. It grants nothing. */
export interface Skill {
  readonly name: string;
  /** Tells the model when to load it. */
  readonly description: string;
  /** The instructions and a list of the skill's other files; or, given its relative path, one of those files. */
  read(file?: string): Promise<string>;
}

interface Location {
  readonly folder: string;
  readonly manifest: string;
}

const MAX_LISTED_FILES = 200;

/** Each folder holds a SKILL.md, or holds folders that do. The result is sorted by name. */
export async function loadSkills(...folders: string[]): Promise<Skill[]> {
  const loaded = new Map<string, { skill: Skill; root: string }>();
  for (const location of (await Promise.all(folders.map(findSkills))).flat()) {
    const root = await realpath(location.folder);
    const skill = await loadSkill(root, location);
    const other = loaded.get(skill.name)?.root ?? root;
    if (other !== root) {
      throw new InvalidConfig({ message: `The skills in ${other} and ${root} are both "${skill.name}". Rename one.` });
    }
    loaded.set(skill.name, { skill, root });
  }
  return [...loaded.values()].map(({ skill }) => skill).sort(byName);
}

/** By code unit, so that the order is the same in every locale. */
export const byName = (a: Skill, b: Skill): number => (a.name < b.name ? -1 : 1);

async function findSkills(folder: string): Promise<Location[]> {
  const names = await namesIn(folder);
  const own = locationOf(folder, names);
  if (own.length > 0) return own;
  const children = names.filter((name) => !name.startsWith(".")).map((name) => join(folder, name));
  const found = await Promise.all(children.map(async (child) => locationOf(child, await namesIn(child))));
  if (found.flat().length > 0) return found.flat();
  throw new InvalidConfig({
    message: `There is no skill in ${folder}. Give a folder that holds a SKILL.md, or a folder of such folders.`,
  });
}

const namesIn = (folder: string): Promise<string[]> =>
  readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOTDIR") return [];
    throw new InvalidConfig({ message: `The skill folder ${folder} cannot be read: ${messageOf(error)}.` });
  });

/** In any case, as on the file systems where many skills are written. */
function locationOf(folder: string, names: string[]): Location[] {
  const manifest = names.sort().find((name) => name.toLowerCase() === "skill.md");
  return manifest ? [{ folder, manifest }] : [];
}

async function loadSkill(root: string, { folder, manifest }: Location): Promise<Skill> {
  const { name, description, instructions } = await readInside(root, manifest)
    .then(parseManifest)
    .catch((error: unknown) => {
      throw new InvalidConfig({ message: `${join(folder, manifest)} is not a usable skill: ${messageOf(error)}.` });
    });
  return {
    name,
    description,
    async read(file) {
      if (file === undefined) return instructions + (await describeFiles(root, manifest));
      return readInside(root, file).catch((error: unknown) => {
        const message = `${JSON.stringify(file)} of skill "${name}" cannot be read: ${messageOf(error)}.`;
        throw new InvalidInput({ message, field: "file" });
      });
    },
  };
}

async function describeFiles(root: string, manifest: string): Promise<string> {
  const lines: string[] = [];
  for await (const file of listInside(root)) {
    if (file === manifest) continue;
    lines.push(lines.length < MAX_LISTED_FILES ? `- ${file}` : "(and more, not listed)");
    if (lines.length > MAX_LISTED_FILES) break;
  }
  return lines.length > 0 ? `\n\nOther files of this skill:\n${lines.join("\n")}` : "";
}
