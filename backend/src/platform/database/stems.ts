/**
 * SQL for the Spanish stems of a text. People leave accents out, and the stemmer needs the one in
 * «-ción» to match it with «-ciones».
 */
export function stemsOf(text: string): string {
  return `to_tsvector('spanish', ${respelled(text)})`;
}

/**
 * SQL for a search that needs every stem of a text. A long stem also finds those that start with it,
 * since the stemmer cuts «pantalán» shorter than «pantalanes».
 */
export function allStemsOf(text: string): string {
  return `regexp_replace(plainto_tsquery('spanish', ${respelled(text)})::text, '(''\\w{5,}'')', '\\1:*', 'g')::tsquery`;
}

function respelled(text: string): string {
  return `regexp_replace(unaccent(lower(${text})), 'cion\\M', 'ción', 'g')`;
}
