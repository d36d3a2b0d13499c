// Writes docs/statecharts.md and docs/machines/ from the machines themselves.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chartOf, MACHINES } from "../packages/machines/dist/index.js";

const ABOUT = {
  run: ["Run", "One input, or several in turn, to a final status. It spawns the Turn and ChildRun actors."],
  turn: ["Turn", "One input to its answer, in steps of one model response and its tool calls."],
  childRun: ["ChildRun", "A parent's view of one child, which is a Run of its own."],
  bigCycle: ["BigCycle", "One look back over many Runs, which proposes how a character should change."],
};

const idOf = (path) => path.replaceAll(".", "_") || "any";

const stateLines = (states) =>
  states.flatMap(({ path, name, initial, final, states: inner }) => [
    ...(inner.length > 0
      ? [`state ${idOf(path)} {`, ...stateLines(inner).map((line) => `  ${line}`), "}"]
      : [`${idOf(path)}: ${name}`]),
    ...(initial ? [`[*] --> ${idOf(path)}`] : []),
    ...(final ? [`${idOf(path)} --> [*]`] : []),
  ]);

function mermaid(machine) {
  const { states, edges } = chartOf(machine);
  const lines = [
    ...stateLines(states),
    ...(edges.some(({ from }) => from === "") ? ["any: any state"] : []),
    ...edges.map(
      ({ from, to, events }) => `${idOf(from)} --> ${idOf(to)}${events.length > 0 ? `: ${events.join(", ")}` : ""}`,
    ),
  ];
  return ["```mermaid", "stateDiagram-v2", ...lines.map((line) => `  ${line}`), "```"].join("\n");
}

/** Code cannot be exported, so each action and guard is given by its name. */
function named(value) {
  if (Array.isArray(value)) return value.map(named);
  if (typeof value === "string") return value;
  if (typeof value === "function")
    return value.guards ? `not ${named(value.guards[0])}` : (value.type?.replace("xstate.", "") ?? "inline");
  return typeof value.params === "string" ? `${value.type} ${value.params}` : value.type;
}

function editable({ config: { context: _context, output: _output, ...config } }) {
  const json = JSON.stringify(
    config,
    (key, value) => (["actions", "entry", "exit", "guard"].includes(key) && value ? named(value) : value),
    2,
  );
  return `import { createMachine } from "xstate";\n\nexport const machine = createMachine(${json});\n`;
}

const page = `# Statecharts

Four XState machines make every decision about a status. \`npm run statecharts\` draws this page from them, and a test
fails when it is out of date. An edge without a label is taken as soon as its guard holds. Events that change only a
machine's context are left out.

Each machine's file under [machines/](machines) is a \`createMachine\` call with actions and guards by name, for
"Import code" in Stately's editor. The tests load these files with XState; the editor itself needs the internet and is
not tested. To watch live actors, see [the studio and the inspector](studio.md).

${Object.entries(ABOUT)
  .map(
    ([name, [title, about]]) =>
      `## ${title}\n\n${about} [For the editor](machines/${name}.js).\n\n${mermaid(MACHINES[name])}\n`,
  )
  .join("\n")}`;

/** By path from the repository's root. */
export const generated = {
  "docs/statecharts.md": page,
  ...Object.fromEntries(
    Object.entries(MACHINES).map(([name, machine]) => [`docs/machines/${name}.js`, editable(machine)]),
  ),
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, text] of Object.entries(generated)) writeFileSync(new URL(`../${path}`, import.meta.url), text);
}
