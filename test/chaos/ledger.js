import { appendFileSync, readFileSync } from "node:fs";

/** The outside world, in a file that all workers append to. It never looks at a key, so a repeat would show. */
export function fileLedger(path) {
  appendFileSync(path, "");
  const text = () => readFileSync(path, "utf8");
  return {
    path,
    add: (line) => appendFileSync(path, `${JSON.stringify(line)}\n`),
    has: (key) => text().includes(key),
    lines: () =>
      text()
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
  };
}
