import type { Plugin, Rolldown } from 'vite';

// Which built file each module goes in. Left alone, the bundler makes many small files that load one after another.

type Modules = Rolldown.ChunkingContext;

/** Whether importing a module that matches `root` loads this one at once. */
function neededBy(root: RegExp, id: string, modules: Modules): boolean {
  const importers = new Set([id]);
  for (const each of importers) {
    if (root.test(each)) return true;
    for (const importer of modules.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  }
  return false;
}

const grouped = (name: (id: string, modules: Modules) => string | undefined): Rolldown.CodeSplittingOptions => ({
  includeDependenciesRecursively: false,
  groups: [{ name, debugName: 'files' }],
});

const CAST_LISTS = /castables\.ts$/;
const GURPS_LISTS = /(gurps|runecraft|rune-focus)\/castables\.ts$/;
const CHAPTERS = /(traditions\/[\w-]+|common|gurps)\/index\.ts$/;

export const workerFiles = grouped((id, modules) => {
  const needed = (root: RegExp): boolean => neededBy(root, id, modules);
  const tradition = /traditions\/([\w-]+)/.exec(id)?.[1];
  if (id.endsWith('worker/main.ts')) return;
  if (needed(/worker\/start\.ts$/)) return 'core';
  if (needed(CAST_LISTS)) {
    if (tradition) return `${tradition}-list`;
    return /gurps|satchel|downtime/.test(id) && needed(GURPS_LISTS) ? 'gurps-list' : 'core';
  }
  if (needed(CHAPTERS) || needed(/worker\/work\.ts$/))
    return tradition ?? (/gurps|satchel|downtime/.test(id) ? 'gurps' : 'work');
  if (tradition && id.includes('downtime')) return `${tradition}-downtime`;
  if (id.includes('formats/sheets')) return 'sheets';
});

export const pageFiles = grouped((id, modules) => {
  if (neededBy(/ui\/main\.tsx$/, id, modules) || /index\.html|preload-helper/.test(id)) return 'app';
  if (/QrCode|Scanner|Rulings|About/.test(id)) return;
  if (neededBy(/Fumble\.tsx$/, id, modules)) return 'Fumble';
  if (/ui\/(controls|flow|shell)\/|src\/pwa\/|TopSheets|EffectSheet|Journal|Welcome/.test(id)) return 'controls';
  return /ui\/(?:traditions\/)?([\w-]+)\//.exec(id)?.[1]?.concat('-screens');
});

/** The bundler keeps one helper in a file of its own, which would be one more trip before each lazy file can run. */
export const noRuntimeFile = (): Plugin => ({
  name: 'no-runtime-file',
  generateBundle(_, bundle) {
    const runtime = Object.values(bundle).find(({ fileName }) => fileName.includes('rolldown-runtime'));
    if (runtime?.type !== 'chunk') return;
    if (runtime.exports.length !== 1) this.error('The bundler has another helper, so this would no longer work.');
    delete bundle[runtime.fileName];
    // It makes a module's namespace from a getter for each export.
    const helper = 'var $1=all=>new Proxy(all,{get:(_,name)=>all[name]?.()});';
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk') continue;
      file.code = file.code.replace(/import\{(?:t as )?([\w$]+)\}from"\.\/rolldown-runtime[\w-]+\.js";/, helper);
    }
  },
});
