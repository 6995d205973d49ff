// The linter's rule that the folders of shared/ import downward only.
import { dirname, join, relative, sep } from 'node:path';

/** Lowest first. A folder may import those before it. */
const FOLDERS = [
  'core/dice',
  'core/text',
  'core',
  'model',
  'world',
  'wording',
  'rules/engine',
  'rules/rulesets',
  'rules/time',
  'rules/party',
  'rules/gear',
  'rules/ailments',
  'rules/hazards',
  'rules/surroundings',
  'rules/senses',
  'rules/checks',
  'rules/perception',
  'rules/supplies',
  'rules/places',
  'rules/people',
  'rules/inside',
  'rules/outbreaks',
  'rules/plots',
  'rules/travel',
  'rules/tables',
  'rules/encounters',
  'rules/routes',
  'rules/navigation',
  'rules/groups',
  'rules/fights',
  'play',
  'views/groups',
  'views/things',
  'views/forecast',
  'views/routes',
  'views/patients',
  'views/player',
  'views/journal',
  'content',
  'io/import',
  'io/file',
  'host',
];
const ROOT = join(import.meta.dirname, '../shared');

function placeOf(path) {
  const within = `${relative(ROOT, path).replaceAll(sep, '/')}/`;
  return FOLDERS.findIndex((folder) => within.startsWith(`${folder}/`));
}

function create(context) {
  const own = placeOf(context.filename);
  function check({ source }) {
    if (!source?.value.startsWith('.')) return;
    const other = placeOf(join(dirname(context.filename), source.value));
    if (own < 0 || other < 0)
      context.report({ node: source, message: 'Give the folder its place in scripts/layers.js.' });
    else if (other > own)
      context.report({
        node: source,
        message: `${FOLDERS[own]} may not import ${FOLDERS[other]}, which is above it.`,
      });
  }
  return {
    ImportDeclaration: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
    ImportExpression: check,
  };
}

export default { meta: { name: 'layers' }, rules: { downward: { create } } };
