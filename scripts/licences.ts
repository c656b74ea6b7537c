// The licences that must go with packages that are copied into a bundle.

import { readdirSync, readFileSync } from "node:fs";

function licenceOf(folder: string, allowsNameOnly: boolean): string {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file && !allowsNameOnly) throw new Error(`${folder} has no licence file`);
  return `## ${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
}

/** A section of Markdown for each package that one of the files belongs to. Throws if one has no licence file, unless told. */
export function licencesOf(files: Iterable<string>, { allowsNameOnly = false } = {}): string {
  const folders = [...files].flatMap((file) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)]
    .sort()
    .map((folder) => licenceOf(folder, allowsNameOnly))
    .join("\n\n");
}
