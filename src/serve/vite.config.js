// Node cannot run the TypeScript as it is, so the command is built too.
export default { publicDir: false, build: { ssr: 'src/serve/runehand.ts', outDir: 'bin', target: 'node20' } };
