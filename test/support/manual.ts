// A manual as DocBook makes it: a table of contents, an index, and chapters whose sections link up, back and on.
import { anchors, doc, nonsense, type Routes } from './server'

export function manualRoutes(): Routes {
  const chapters = Array.from({ length: 14 }, (_, c) => ({
    path: `/c${c}.html`,
    sections: Array.from({ length: 5 + (c % 6) * 2 }, (__, s) => `/c${c}-${s}.html`),
  }))
  const order = chapters.flatMap(({ path, sections }) => [path, ...sections])
  const navigation = (path: string, up: string) => {
    const at = order.indexOf(path)
    return anchors('/index.html', up, ...[order[at - 1], order[at + 1]].filter(Boolean))
  }
  const routes: Routes = {
    '/index.html': doc('Contents', anchors(...chapters.map(({ path }) => path), '/terms.html')),
    '/terms.html': doc('Index of terms', anchors('/index.html', ...order)),
  }
  chapters.forEach(({ path, sections }, c) => {
    routes[path] = doc(`Chapter ${nonsense(c)}`, navigation(path, '/index.html') + anchors(...sections))
    sections.forEach((section, s) => {
      const title = c === 6 && s === 1 ? 'Routine Vacuuming' : nonsense(100 * (c + 1) + s)
      routes[section] = doc(
        title,
        `<p>${c === 6 ? 'Vacuum the table.' : 'Read the table.'}</p>${navigation(section, path)}`,
      )
    })
  })
  return routes
}
