import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { start } from './src/pwa/start.ts';
import { paintStoredList } from './src/pwa/stored-list.ts';

const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Each file on the launch path is a trip through the service worker: inline the styles, the stored list's painter and the rules' start. */
function launchPage(): Plugin {
  return {
    name: 'launch-page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.css'));
        if (sheet?.type !== 'asset') throw new Error('The build made no styles.');
        delete bundle[sheet.fileName];
        const style = `${sheet.source}`;
        const [tag = '', entry = ''] = /<script type="module".*? src="(.*?)"><\/script>/.exec(html) ?? [];
        const named = (name: string): string[] =>
          Object.values(bundle)
            .filter((file) => file.type === 'chunk' && file.name === name)
            .map(({ fileName }) => `./${fileName}`);
        const worker = Object.keys(bundle).find((name) => name.startsWith('assets/worker-'));
        const files = {
          worker: `./${worker}`,
          script: entry,
          controls: ['rolldown-runtime', 'controls', 'table'].flatMap(named),
        };
        const script = minifySync('start.js', `(${start})(${paintStoredList}, ${JSON.stringify(files)})`).code;
        const inline = [script, ...[...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code = '']) => code)];
        const policy = `default-src 'self'; script-src 'self' ${inline.map(hash).join(' ')}; style-src ${hash(style)}; object-src 'none'; base-uri 'none'; form-action 'none'`;
        return html
          .replace(tag, '')
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
          .replace(
            '<title>',
            () => `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${script}</script><title>`,
          );
      },
    },
  };
}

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

const OUTPUT: Rolldown.OutputOptions = {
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

export default defineConfig({
  base: './',
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    // The oldest browsers, as index.html and docs/install.md give them.
    target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'],
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { output: OUTPUT },
  },
  worker: {
    format: 'es',
    rolldownOptions: {
      output: {
        ...OUTPUT,
        entryFileNames: 'assets/worker-[hash].js',
      },
    },
  },
  plugins: [
    launchPage(),
    VitePWA({
      manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')),
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        // The large icons are read only on installing, which needs the network anyway.
        globPatterns: ['**/*.{html,js,svg}', 'icon-192.png', 'apple-touch-icon.png'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
