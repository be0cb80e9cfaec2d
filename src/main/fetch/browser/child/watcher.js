// @ts-nocheck
// Runs inside each page, before the page's own scripts: tells when the page is at rest, scrolls it, presses "Load more",
// and copies it out.
;(() => {
  /** A timer is waited for if it is due this soon after the page's last request or scroll. */
  const HORIZON_MS = 3000
  const MOST_SCREENS = 60
  const WATCHED = { childList: true, subtree: true, characterData: true }

  const { setTimeout, setInterval, clearTimeout, requestAnimationFrame, fetch } = window
  const { attachShadow } = Element.prototype
  const now = performance.now.bind(performance)
  const shadows = new WeakMap()
  const timers = new Map()
  let changedAt = now()
  let scrolledAt = 0
  let hasLazyContent = false
  /** The page's text when "Load more" was last pressed, or null. */
  let textAtPress = null

  const touch = () => void (changedAt = now())
  const observer = new MutationObserver(touch)
  observer.observe(document, WATCHED)
  addEventListener('load', touch)

  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options)
    shadows.set(this, root)
    observer.observe(root, WATCHED)
    return root
  }

  const tracked =
    (start) =>
    (task, delay, ...args) => {
      if (typeof task !== 'function') task = Function(task)
      const id = start(() => {
        timers.delete(id)
        task.apply(window, args)
      }, delay)
      timers.set(id, now() + (Number(delay) || 0))
      return id
    }
  window.setTimeout = tracked(setTimeout)
  window.setInterval = tracked(setInterval)
  window.clearTimeout = window.clearInterval = (id) => void (timers.delete(id), clearTimeout(id))

  // Scrolling takes a frame for each screen, which is wasted on a page that would not notice.
  const { addEventListener: listen } = EventTarget.prototype
  EventTarget.prototype.addEventListener = function (type, ...rest) {
    hasLazyContent ||= type === 'scroll' || type === 'scrollend'
    return listen.call(this ?? window, type, ...rest)
  }
  const { observe } = IntersectionObserver.prototype
  IntersectionObserver.prototype.observe = function (target) {
    hasLazyContent = true
    return observe.call(this, target)
  }

  // A request that is meant to outlive its page is a beacon.
  window.fetch = (input, options) =>
    (options?.keepalive ?? input?.keepalive)
      ? Promise.resolve(new Response(null, { status: 204 }))
      : fetch(input, options)
  // Leaving a page stops its parser half way, so a page may set out only for another web address, which is a redirect.
  window.print = window.close = history.back = history.go = HTMLFormElement.prototype.submit = () => {}
  addEventListener('submit', (event) => event.preventDefault())
  window.navigation?.addEventListener('navigate', (event) => {
    const { url, sameDocument } = event.destination
    if (!sameDocument && (textAtPress !== null || url === location.href || !/^https?:/.test(url)))
      event.preventDefault()
  })
  // Windows are used again, and one page's state must not shape the next.
  if (window === top) {
    window.name = ''
    sessionStorage.clear()
  }

  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))

  function scroller() {
    let best = document.scrollingElement ?? document.documentElement
    if (best.scrollHeight > best.clientHeight) return best
    const room = (element) => (element.scrollHeight - element.clientHeight) * element.clientWidth
    for (const element of document.querySelectorAll('*')) {
      if (room(element) > room(best) && /auto|scroll/.test(getComputedStyle(element).overflowY)) best = element
    }
    return best
  }

  /** Copies what is shown: shadow roots in place of their hosts' children, and slots filled. */
  function copy(node, into) {
    if (node.nodeType === Node.COMMENT_NODE || node.localName === 'noscript') return
    const clone = into.appendChild((into.ownerDocument ?? into).importNode(node, false))
    const assigned = node instanceof HTMLSlotElement ? node.assignedNodes() : []
    const shown = shadows.get(node) ?? node.shadowRoot ?? node
    for (const child of assigned.length ? assigned : shown.childNodes) copy(child, clone)
  }

  const start = location.href.split('#')[0]
  const watcher = {
    /** For how many milliseconds nothing has happened, given how long ago the last request ended. */
    calm(sinceRequest) {
      if (document.readyState !== 'complete') return 0
      const horizon = Math.max(now() - sinceRequest, scrolledAt) + HORIZON_MS
      for (const due of timers.values()) if (due < horizon) return 0
      // A page with nothing to show is probably at work on something that cannot be seen from here.
      if (now() < horizon && !document.body?.textContent.trim() && !document.body?.querySelector(':not(script, div)'))
        return 0
      return Math.min(now() - changedAt, sinceRequest)
    },

    /** Goes down to the end, a screen at a time. False if there was nowhere to go. */
    async scroll() {
      if (!hasLazyContent && !window.onscroll && !document.onscroll) return false
      const element = scroller()
      const from = element.scrollTop
      const end = element.scrollHeight - element.clientHeight
      const step = Math.max(element.clientHeight, (end - from) / MOST_SCREENS, 1)
      await frame()
      for (let top = from; top < end - 1; top += step) {
        element.scrollTo({ top: top + step, behavior: 'instant' })
        await frame()
      }
      if (element.scrollTop === from) return false
      scrolledAt = changedAt = now()
      return true
    },

    /** Whether a button with such a label is `ready` to be pressed, `stuck` since the last press, or there is `none`. */
    loadMore(labels, mayPress) {
      const label = new RegExp(labels, 'iu')
      const isIt = (element) =>
        element.childElementCount < 5 &&
        element.textContent.length < 500 &&
        label.test(element.textContent) &&
        !element.closest(':disabled, a[href]:not([href=""], [href^="#"], [href^="javascript:"])') &&
        element.checkVisibility()
      // The last is the innermost, and a click on it reaches those round it.
      const button = [...document.querySelectorAll('button, a, div, span')].findLast(isIt)
      if (!button) return 'none'
      const text = document.body.textContent
      if (text === textAtPress) return 'stuck'
      if (!mayPress) return 'ready'
      textAtPress = text
      scrolledAt = changedAt = now()
      button.click()
      return 'ready'
    },

    /** Null if it is longer than `limit`. */
    html(limit) {
      const inert = document.implementation.createHTMLDocument()
      inert.documentElement.remove()
      if (document.documentElement) copy(document.documentElement, inert)
      // A router may have changed the address that relative links start from.
      if (location.href.split('#')[0] !== start && !inert.querySelector('base[href]')) {
        inert.head?.prepend(Object.assign(inert.createElement('base'), { href: document.baseURI }))
      }
      const html = `<!doctype html>${inert.documentElement?.outerHTML ?? ''}`
      return html.length > limit ? null : html
    },
  }
  Object.defineProperty(window, '__orbweaver', { value: Object.freeze(watcher) })
})()
