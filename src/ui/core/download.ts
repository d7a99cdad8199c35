export function download(file: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([text], { type: file.endsWith('.json') ? 'application/json' : 'text/plain' }),
  );
  link.download = file;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const today = (): string => new Date().toLocaleDateString('sv');
