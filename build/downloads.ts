import type { Rolldown } from 'vite';

/** Whether a file is one of these, or is needed as soon as one of them is. */
function neededBy(files: RegExp, id: string, modules: Rolldown.ChunkingContext, seen = new Set<string>()): boolean {
  if (files.test(id)) return true;
  if (seen.has(id)) return false;
  seen.add(id);
  return modules.getModuleInfo(id)?.importers.some((importer) => neededBy(files, importer, modules, seen)) ?? false;
}

const CAST_LIST = /castables\.ts|d100\/other-magic\.ts|commands\/flow\.ts|engine\/search\.ts/;
const PLAY = /(rules|games\/\w+|common|fight|satchel|commands)\/index\.ts|other-rolls\.ts/;

/** Files that are wanted together are one download: small ones compress badly, and each is a trip of its own. */
function downloadOf(id: string, modules: Rolldown.ChunkingContext): string | null {
  const owner = /src\/(?:games|traditions)\/([\w-]+)/.exec(id)?.[1]?.replace(/runequest|legend/, 'd100');
  if (modules.getModuleInfo(id)?.isEntry || /Scanner|QrCode|Rulings|pwa\/update/.test(id)) return null;
  if (id.includes('/src/ui/') && neededBy(/Fumble\.tsx/, id, modules)) return 'fumble';
  if (/src\/(ui\/(core|flow|controls)|pwa)\//.test(id)) return 'controls';
  if (id.includes('.css')) return downloadOf(modules.getModuleInfo(id)?.importers[0] ?? '', modules);
  if (/src\/ui\//.test(id)) return /src\/ui\/(sorcerer|runes|journal|guide|making|share)\//.exec(id)?.[1] ?? 'table';
  if (/games.*screens/.test(id)) return 'table';
  if (id.includes('/screens/')) return `${owner}-screens`;
  if (/sheet-reader\/(?!garbled)|(games|traditions)\/.*-text\.ts|transfer\/sheets|papaparse/.test(id)) return 'sheets';
  if (!id.includes('/src/') || id.includes('format-1')) return null;
  if (neededBy(CAST_LIST, id, modules)) return id.includes('/traditions/') ? `${owner}-castables` : null;
  if (neededBy(PLAY, id, modules)) return `${owner ?? 'shared'}-rules`;
  if (/\/guide(\/|\.ts)/.test(id)) return 'guides';
  if (id.endsWith('sample.ts')) return 'samples';
  return neededBy(/downtime(\/index)?\.ts/, id, modules) ? 'downtime' : 'transfer';
}

export const OUTPUT: Rolldown.OutputOptions = {
  // What a thread starts with is one file, apart from its entry file: WebKit runs that again if a later file imports it.
  codeSplitting: {
    groups: [
      {
        name: (id, modules) => (modules.getModuleInfo(id)?.isEntry ? null : 'core'),
        debugName: 'core',
        tags: ['$initial'],
      },
      { name: downloadOf, debugName: 'downloads', includeDependenciesRecursively: false },
    ],
  },
  minify: true,
  comments: { legal: true, annotation: false },
  // Chrome then compiles a whole file as it loads, and not each function at its first tap.
  postBanner: '//# allFunctionsCalledOnLoad',
};
