// These run inside the window, so that the times hold no round trip to the benchmark.

export async function untilDrawn() {
  const frame = () => new Promise(requestAnimationFrame)
  // The legend appears once Cytoscape has every element.
  while (!document.querySelector('.legend')) await frame()
  await frame()
  await frame()
}

/** Tasks under 50 ms are not reported, and count as 0. */
export function watchLongTasks() {
  const longest = { ms: 0 }
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest.ms = Math.max(longest.ms, duration)
  }).observe({ type: 'longtask' })
  return longest
}

/** Milliseconds from a click to the end of the frame that shows it: the element's new text, or else a new graph. */
export async function clickToPaint(element: HTMLElement, text?: string) {
  const { cy } = document.querySelector('.graph .canvas')!['_cyreg']
  const start = performance.now()
  const changed = text
    ? new Promise((done) =>
        new MutationObserver(() => element.textContent === text && done(0)).observe(element, {
          subtree: true,
          childList: true,
          characterData: true,
        }),
      ).then(() => new Promise(requestAnimationFrame))
    : cy.promiseOn('data').then(() => cy.promiseOn('render'))
  element.click()
  await changed
  await new Promise((painted) => setTimeout(painted))
  return performance.now() - start
}

/** Seconds from a click to the first frame of another map, and until its places and colours are final. */
export async function clickToNewMap(element: HTMLElement) {
  const { cy } = document.querySelector('.graph .canvas')!['_cyreg']
  const start = performance.now()
  const seconds = () => (performance.now() - start) / 1000
  const changed = cy.promiseOn('data add remove').then(() => cy.promiseOn('render'))
  element.click()
  await changed
  const drawn = seconds()
  while (document.querySelector('.graph[aria-busy=true]')) await new Promise(requestAnimationFrame)
  return { 'Drawn, s': drawn, 'Final, s': seconds() }
}

/** Drags the background in a circle for two seconds, and counts the pictures that Cytoscape draws. */
export async function framesWhilePanning() {
  const container = document.querySelector('.graph .canvas')!
  const { cy } = container['_cyreg']
  const box = container.getBoundingClientRect()
  const send = (type: string, dx: number, dy: number) =>
    container
      .querySelector('canvas')!
      .dispatchEvent(
        new MouseEvent(type, { bubbles: true, buttons: 1, clientX: box.right - 20 + dx, clientY: box.top + 70 + dy }),
      )
  let frames = 0
  let panned = false
  cy.on('pan', () => (panned = true))
  cy.on('render', () => {
    if (panned) frames++
    panned = false
  })
  send('mousedown', 0, 0)
  const start = performance.now()
  for (let turn = 0; performance.now() - start < 2000; turn += 0.1) {
    send('mousemove', 80 * (Math.cos(turn) - 1), 60 * Math.sin(turn))
    await new Promise(requestAnimationFrame)
  }
  const seconds = (performance.now() - start) / 1000
  send('mouseup', 0, 0)
  return frames / seconds
}

/** Milliseconds until every page has its new score and the new scene has reached the window. */
export async function rescore(change: object) {
  const bridge = globalThis['orbweaver']
  const scoring = { ...(await bridge.call('app.state')).result.crawl.scoring, ...change }
  const start = performance.now()
  await bridge.call('app.setScoring', scoring)
  while (JSON.stringify((await bridge.call('view.overview')).result.scoring) !== JSON.stringify(scoring)) {
    await new Promise((later) => setTimeout(later, 20))
  }
  return performance.now() - start
}

/** Milliseconds from a click on a row of the table until the map has drawn that page. */
export async function selectToPaint(row: HTMLElement) {
  const { cy } = document.querySelector('.graph .canvas')!['_cyreg']
  const start = performance.now()
  const added = cy.promiseOn('add', 'node').then(() => cy.promiseOn('render'))
  row.click()
  await added
  return performance.now() - start
}
