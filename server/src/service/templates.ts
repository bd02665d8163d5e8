import { basename, dirname, extname, join } from 'node:path';
import { formatOfPath } from '../formats/read.js';
import { languageInPath } from '../language/paths.js';
import type { CatalogFile } from '../model/catalog.js';
import { indexOfLargest } from '../text/numbers.js';
import { rememberingWeakly } from '../text/remembering.js';
import type { Project } from './project.js';

/** A catalog that lies elsewhere than its template must share this much of the messages of both. */
const LEAST_SHARED = 0.5;

/**
 * The catalogs that follow a template: those named and placed as its translations, else those that hold much the same
 * messages and follow no other. Syncing a stranger would retire all its units, so doubt leaves a file out.
 */
export function localesOf(project: Project, template: CatalogFile): CatalogFile[] {
  const files = catalogsLike(project, template);
  const templates = [template, ...files.filter((file) => file.isTemplate)];
  const locales = files.filter((file) => !file.isTemplate);
  const placed = locales.filter((file) => templateBeside(file, templates) === template);
  if (placed.length > 0) return placed;
  return locales.filter((file) => !templateBeside(file, templates) && likeness(file, template) >= LEAST_SHARED);
}

/** The template that a catalog follows, among the given ones, where that can be told. */
export function templateOf(file: CatalogFile, templates: readonly CatalogFile[]): CatalogFile | undefined {
  const alike = templates.filter((template) => template.format === file.format);
  const closest = (): CatalogFile | undefined =>
    likest(
      file,
      alike.filter((template) => likeness(file, template) >= LEAST_SHARED),
    );
  return templateBeside(file, alike) ?? closest();
}

/** The project's other catalogs of the same format. */
export function catalogsLike(project: Project, { path, format }: CatalogFile): CatalogFile[] {
  return project
    .catalogPaths()
    .filter((other) => other !== path && formatOfPath(other) === format)
    .map((other) => project.open(other));
}

function templateBeside(file: CatalogFile, templates: readonly CatalogFile[]): CatalogFile | undefined {
  const { folder, domain } = homeOf(file);
  const beside = templates.filter((template) => {
    const home = homeOf(template);
    // A bare `ro.po` serves whichever template lies beside it.
    return home.folder === folder && (home.domain === domain || domain === '');
  });
  return beside.length > 1 ? likest(file, beside) : beside[0];
}

/** Where a catalog lies and what it is called, language aside: `locale/ro/LC_MESSAGES/app.po` is `app` in `locale`. */
function homeOf({ path, pathLanguage }: CatalogFile): { folder: string; domain: string } {
  const language = pathLanguage ? languageInPath(path) : undefined;
  const bare = language ? path.slice(0, language.start) + path.slice(language.end) : path;
  const name = bare.slice(
    Math.max(bare.lastIndexOf('/'), bare.lastIndexOf('\\')) + 1,
    bare.length - extname(path).length,
  );
  const folder = join(dirname(bare));
  return {
    folder: basename(folder) === 'LC_MESSAGES' ? dirname(folder) : folder,
    domain: name.replace(/^[-_.]|[-_.]$/g, ''),
  };
}

function likest(file: CatalogFile, templates: readonly CatalogFile[]): CatalogFile | undefined {
  return templates[indexOfLargest(templates.map((template) => likeness(file, template)))];
}

/** The messages that two catalogs share, over those of the larger. */
function likeness(one: CatalogFile, other: CatalogFile): number {
  const [ours, theirs] = [messagesOf(one), messagesOf(other)];
  let shared = 0;
  for (const message of ours) if (theirs.has(message)) shared++;
  return shared / Math.max(ours.size, theirs.size, 1);
}

/** XLIFF ids are often running numbers, which any two files share. */
const messagesOf = rememberingWeakly(
  (file: CatalogFile): ReadonlySet<string> =>
    new Set(file.units.map((unit) => (file.format === 'po' ? unit.key : unit.source.text))),
);
