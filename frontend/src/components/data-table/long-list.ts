/** A shorter list is all in sight. It needs no search box, and has room for whole texts and open warnings. */
export function isLongList(rows: number): boolean {
  return rows >= 8;
}
