const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])\s*(\.|$)/i;

/** A name that Windows, macOS and Linux all accept, of at most `longest` UTF-16 units. */
export function portableName(name: string, longest: number): string {
  const clean = name
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/\p{C}/gu, '')
    .replace(/[\\/:*?"<>|]/g, '-')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  const [stem, extension] = split(RESERVED_ON_WINDOWS.test(clean) ? `_${clean}` : clean);
  const short = stem
    .slice(0, longest - extension.length)
    .replace(/\p{Cs}$/u, '')
    .replace(/[\s.]+$/, '');
  if (RESERVED_ON_WINDOWS.test(short)) return `_${short}${extension}`;
  return (short || 'sin nombre') + extension;
}

function split(name: string): [stem: string, extension: string] {
  const extension = /\.[a-z\d]{1,5}$/i.exec(name)?.[0] ?? '';
  return [name.slice(0, name.length - extension.length), extension];
}

/** Hands out paths that differ even where case does not count. */
export class UniquePaths {
  private readonly taken = new Set<string>();

  claim(wanted: string): string {
    const [stem, extension] = split(wanted);
    let path = wanted;
    for (let copy = 2; this.taken.has(path.toUpperCase()); copy += 1)
      path = `${stem} (${copy})${extension}`;
    this.taken.add(path.toUpperCase());
    return path;
  }
}
