// The browser runs this file too, so it imports nothing from Node.

/** Ways of writing one thing in the names of centres, companies and people, as a search folds them. */
const EQUIVALENTS = [
  'instituto de educacion secundaria|instituto de ensenanza secundaria|ies',
  'centro integrado de formacion profesional|cifp',
  'centro de educacion de personas adultas|cepa',
  'centro de educacion infantil y primaria|ceip',
  'escuela de arte y superior de diseno|easd',
  'formacion profesional|fp',
  'inteligencia artificial|ia',
  'sociedad limitada|sl',
  'cooperativa|coop',
  'asociacion|asoc',
  'departamento|depto|dpto',
  'avenida|avda',
  'nuestra|ntra',
  'senora|sra',
  'santa|sta',
  'santo|sto',
  'doctor|dr',
  'doctora|dra',
  'profesor|prof',
  'maria|m',
  'francisco|fco',
  'fernandez|fdez',
  'gonzalez|glez',
  'hernandez|hdez',
  'martinez|mtnez',
  'rodriguez|rguez|rdguez',
].map((forms) => forms.split('|'));

const FORMS_OF = new Map(
  EQUIVALENTS.flatMap((forms) => forms.map((form) => [form, forms] as const)),
);

/** In words that are parted by single spaces, it finds a known phrase, or else one word. */
export const TERM = new RegExp(
  `(?:${[...FORMS_OF.keys()].filter((form) => form.includes(' ')).join('|')})(?!\\S)|\\S+`,
  'g',
);

/** «glez» is «gonzalez». A word that stands for several, or for none, stays. */
export function longFormOf(word: string): string {
  const long = FORMS_OF.get(word)?.[0] ?? word;
  return long.includes(' ') ? word : long;
}

/** What was typed may be part of a longer word, but its shortest other forms must stand whole: «Santa» finds «Sta.» and not «Costa». */
export function withOtherForms(term: string): string {
  const others = FORMS_OF.get(term)?.filter((form) => form !== term);
  if (!others) return term;
  // The words of a phrase may come in any order, as any others may.
  const typed = term.includes(' ') ? `^${term.replace(/(\S+) ?/g, '(?=.*$1)')}` : term;
  return [typed, ...others.map((form) => (form.length > 4 ? form : `(^| )${form}( |$)`))].join('|');
}
