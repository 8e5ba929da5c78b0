/** The piece for each id, or undefined if there are too few. An id that is named twice takes two pieces. */
export function takeItems<Item extends { itemId: string }>(
  items: readonly Item[],
  itemIds: readonly string[],
): Item[] | undefined {
  const left = [...items];
  const taken = itemIds.flatMap((id) => {
    const index = left.findIndex(({ itemId }) => itemId === id);
    return index < 0 ? [] : left.splice(index, 1);
  });
  return taken.length === itemIds.length ? taken : undefined;
}
