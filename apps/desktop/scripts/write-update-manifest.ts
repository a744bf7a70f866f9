// Prints the latest.json that the updater reads. Arguments: a folder of signed installers, and the URL that will serve it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The release workflow names each file `<platform>.<extension>`, with the updater's own platform names. */
const SIGNATURE = /^zqagent-((?:linux|darwin|windows)-[a-z0-9_]+-[a-z]+)\..+\.sig$/;

const [folder, url] = process.argv.slice(2);
if (!folder || !url) throw new Error("Give the folder of installers and the URL that will serve it.");
const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as {
  version: string;
};

const platforms = readdirSync(folder).flatMap((file) => {
  const platform = SIGNATURE.exec(file)?.[1];
  if (!platform) return [];
  return [
    [platform, { url: `${url}/${file.slice(0, -".sig".length)}`, signature: readFileSync(join(folder, file), "utf8") }],
  ];
});
if (platforms.length === 0)
  throw new Error(`${folder} holds no signed installer. Set the signing key, and build again.`);
console.log(JSON.stringify({ version, platforms: Object.fromEntries(platforms) }, null, 2));
