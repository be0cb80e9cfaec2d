// Which parts of a page its markup calls menus. There is no tree, so a part ends at its matching end tag.

const MENU_ROLE = /\b(?:navigation|menu|menubar|banner|contentinfo)\b/i

export class Menus {
  /** The element that began the menu, and how many of its name are open. */
  tag = ''
  private depth = 0
  /** Inside these, a header or footer belongs to the content. */
  private articles = 0

  open(tag: string, role: string): void {
    if (this.tag) {
      if (tag === this.tag) this.depth++
      // A menu that is never closed must not take the content with it.
      else if (tag === 'main') this.tag = ''
    } else if (
      tag === 'nav' ||
      (role && MENU_ROLE.test(role) && /^(?:div|ul|ol|section|aside|header|footer|table)$/.test(tag)) ||
      (!this.articles && (tag === 'header' || tag === 'footer'))
    ) {
      this.tag = tag
      this.depth = 1
    }
    if (tag === 'article' || tag === 'main') this.articles++
  }

  close(tag: string): void {
    if (tag === this.tag && --this.depth === 0) this.tag = ''
    if (this.articles && (tag === 'article' || tag === 'main')) this.articles--
  }
}
