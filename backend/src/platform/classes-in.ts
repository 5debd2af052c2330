import { readdir } from 'node:fs/promises';

/** Imports the files below a folder whose names match, in alphabetical order, and returns their classes. */
export async function classesIn<Class>(folder: URL, names: RegExp): Promise<Class[]> {
  const exported: unknown[] = [];
  for (const file of (await readdir(folder, { recursive: true })).sort())
    if (names.test(file))
      exported.push(
        ...Object.values<unknown>(
          (await import(new URL(file, folder).href)) as Record<string, unknown>,
        ),
      );
  return exported.filter(
    (value) => typeof value === 'function' && value.toString().startsWith('class'),
  ) as Class[];
}
