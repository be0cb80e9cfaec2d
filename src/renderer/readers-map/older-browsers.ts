// The drawing code is written for the window's Chromium. A reader's phone may lack these three.

Map.groupBy ??= <Key, Item>(items: Iterable<Item>, keyOf: (item: Item, index: number) => Key): Map<Key, Item[]> => {
  const groups = new Map<Key, Item[]>()
  Array.from(items).forEach((item, index) => {
    const key = keyOf(item, index)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  })
  return groups
}

Array.prototype.toSorted ??= function <Item>(this: Item[], compare?: (a: Item, b: Item) => number): Item[] {
  return [...this].sort(compare)
}

CanvasRenderingContext2D.prototype.roundRect ??= function (this: CanvasRenderingContext2D, x, y, w, h): void {
  this.rect(x, y, w, h)
}
