// Runs samples one after another, since loading the packages costs more than most samples do.
import { pathToFileURL } from "node:url";

const original = { ...process.env };

process.on("message", async ({ file, cwd, env }) => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, original, env);
  process.chdir(cwd);
  try {
    await import(pathToFileURL(file).href);
    process.send({});
  } catch (error) {
    process.send({ error: String(error?.stack ?? error) });
  }
});
