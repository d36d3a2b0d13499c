import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { loadSkills } from "../src/skills/load.ts";
import { skillTool } from "../src/skills/tool.ts";

const scratch = mkdtempSync(join(tmpdir(), "zhoutian-skills-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderOf(files) {
  const root = mkdtempSync(join(scratch, "s"));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), content);
  }
  return root;
}
const manifest = (name, more = "") => `---\nname: ${name}\ndescription: About ${name}\n${more}---\n\nDo ${name}.\n`;

describe("loading", () => {
  it("takes a skill's folder or a folder of them, and sorts by name", async () => {
    const many = folderOf({ "c/SKILL.md": manifest("c"), "a/skill.md": manifest("a"), "README.md": "", "x/y": "" });
    const skills = await loadSkills(many, folderOf({ "SKILL.md": manifest("b") }), join(many, "c"));
    expect(skills.map((skill) => skill.name)).toEqual(["a", "b", "c"]);
  });

  const chinese = "---\nname: 退款\ndescription: 处理退款：先核对订单\n---\n第一步\n---\n第二步\n";
  const windows = `\ufeff${chinese.replaceAll("\n", "\r\n")}`;
  it.each([
    ["UTF-8", chinese],
    ["UTF-8 with a BOM and CRLF", windows],
    ["UTF-16", Buffer.from(windows, "utf16le")],
    ["UTF-16, big-endian", Buffer.from(windows, "utf16le").swap16()],
    ["blank lines and trailing spaces", `\n${chinese.replace("---\n", "--- \n")}`],
  ])("reads a Chinese skill saved as %s", async (_, content) => {
    const [skill] = await loadSkills(folderOf({ "退款/SKILL.md": content }));
    expect(skill).toMatchObject({ name: "退款", description: "处理退款：先核对订单" });
    expect(await skill.read()).toBe("第一步\n---\n第二步");
  });

  it.each([
    ["# Title", "between two lines of ---"],
    ["---\nname: a\n", "between two lines of ---"],
    ["---\n---\n", '"name: <text>"'],
    ["---\nname: a\ndescription: [x]\n---\n", '"description: <text>"'],
    ["---\nname: a\ndescription: Use when: asked\n---\n", "line 3"],
    [manifest("Big--Name"), "lower-case"],
    [manifest("a".repeat(65)), "limit is 64"],
    [`---\nname: a\ndescription: ${"退".repeat(1025)}\n---\n`, "limit is 1024"],
    [Buffer.from([0xcd, 0xcb, 0xbf, 0xee]), "save it as UTF-8"],
  ])("names the file and the cause of a broken skill (%#)", async (content, cause) => {
    const root = folderOf({ "good/SKILL.md": manifest("good"), "bad/SKILL.md": content });
    const error = await loadSkills(root).catch((thrown) => thrown);
    expect(error._tag).toBe("InvalidConfig");
    expect(error.message).toContain(join(root, "bad", "SKILL.md"));
    expect(error.message).toContain(cause);
  });

  it.each([
    ["a missing folder", () => join(scratch, "missing"), "cannot be read"],
    ["a folder without skills", () => folderOf({ "notes.md": "" }), "no skill"],
    ["two skills of one name", () => folderOf({ "a/SKILL.md": manifest("a"), "b/SKILL.md": manifest("a") }), "both"],
  ])("refuses %s", async (_, folder, cause) => {
    const refusal = { _tag: "InvalidConfig", message: expect.stringContaining(cause) };
    await expect(loadSkills(folder())).rejects.toMatchObject(refusal);
  });
});

describe("load_skill", async () => {
  const root = folderOf({
    "refunds/SKILL.md": manifest("refunds", "allowed-tools: refund Bash(*)\n"),
    "refunds/references/limits.md": "At most 50.",
    "refunds/big.txt": "x".repeat(1024 * 1024 + 1),
    "refunds/logo.png": Buffer.from([0x89, 0x50, 0, 0]),
    "refunds/.env": "private",
    "refunds-old/notes.txt": "private",
    "audit/SKILL.md": "---\nname: audit\ndescription: |\n  Two\n  lines\n---\n",
  });
  symlinkSync(join(root, "refunds-old/notes.txt"), join(root, "refunds/link.txt"));
  symlinkSync(join(root, "refunds-old"), join(root, "refunds/linked"));
  const skills = await loadSkills(root);
  const tool = skillTool(skills);

  it("describes the skills by name and description alone, the same in any order", () => {
    expect(tool.description).toMatch(/Skills:\n- audit: Two lines\n- refunds: About refunds$/);
    expect(skillTool(skills.toReversed()).description).toBe(tool.description);
  });

  it("is a read that gains nothing from allowed-tools", () => {
    expect(tool).toMatchObject({ name: "load_skill", effect: "read", approval: false, requires: [], source: "skill" });
  });

  it("gives the instructions and lists the skill's own files", async () => {
    expect(await tool.execute({ name: "refunds" })).toBe(
      "Do refunds.\n\nOther files of this skill:\n- big.txt\n- logo.png\n- references/limits.md",
    );
  });

  it.each(["references/limits.md", "./references/limits.md", "references\\limits.md"])("reads %s", async (file) => {
    expect(await tool.execute({ name: "refunds", file })).toBe("At most 50.");
  });

  it.each([
    ["../refunds-old/notes.txt", "outside"],
    [join(root, "refunds-old/notes.txt"), "outside"],
    ["link.txt", "outside"],
    ["linked/notes.txt", "outside"],
    [".env", "no such file"],
    ["a\0b", "no such file"],
    ["references", "not a file"],
    ["big.txt", "limit"],
    ["logo.png", "not UTF-8 text"],
  ])("refuses a file that is not its to give (%#)", async (file, cause) => {
    const refusal = { _tag: "ToolError", message: expect.stringContaining(cause) };
    await expect(tool.execute({ name: "refunds", file })).rejects.toMatchObject(refusal);
  });

  it("answers an unknown name with the names that exist", async () => {
    const refusal = { _tag: "ToolError", message: expect.stringContaining("audit, refunds") };
    await expect(tool.execute({ name: "other" })).rejects.toMatchObject(refusal);
  });
});
