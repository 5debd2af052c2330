/**
 * SQL for the Spanish stems of a text. People leave accents out, and the stemmer needs the one in
 * «-ción» to match it with «-ciones».
 */
export function stemsOf(text: string): string {
  return `to_tsvector('spanish', regexp_replace(unaccent(lower(${text})), 'cion\\M', 'ción', 'g'))`;
}
