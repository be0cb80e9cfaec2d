import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { create } from 'zustand'

/** Null draws a separator. */
export type MenuItem = { label: string; run(): unknown } | null

interface OpenMenu {
  label: string
  x: number
  y: number
  items: MenuItem[]
}

const useMenu = create<{ menu: OpenMenu | null }>(() => ({ menu: null }))
const close = (): void => useMenu.setState({ menu: null })

export function openMenu(label: string, at: { x: number; y: number } | Element, items: MenuItem[]): void {
  const box = at instanceof Element ? at.getBoundingClientRect() : { x: at.x, bottom: at.y - 4 }
  useMenu.setState({ menu: { label, x: box.x, y: box.bottom + 4, items } })
}

/** Shows the one menu that is open. */
export function MenuHost(): ReactNode {
  const menu = useMenu((state) => state.menu)
  const box = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    const element = box.current
    if (!menu || !element) return undefined
    const opener = document.activeElement as HTMLElement | null
    element.showPopover()
    element.style.left = `${Math.max(4, Math.min(menu.x, innerWidth - element.offsetWidth - 8))}px`
    element.style.top = `${Math.max(4, Math.min(menu.y, innerHeight - element.offsetHeight - 8))}px`
    element.querySelector('button')?.focus()
    const closeIfOutside = (event: Event): void => void (element.contains(event.target as Node) || close())
    addEventListener('pointerdown', closeIfOutside, true)
    return () => {
      removeEventListener('pointerdown', closeIfOutside, true)
      opener?.focus()
    }
  }, [menu])

  function onKeyDown(event: KeyboardEvent): void {
    const buttons = [...box.current!.querySelectorAll('button')]
    const at = buttons.indexOf(document.activeElement as HTMLButtonElement)
    const to = { ArrowDown: (at + 1) % buttons.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key]
    if (to !== undefined) buttons.at(to)!.focus()
    else if (event.key === 'Escape' || event.key === 'Tab') close()
    else return
    event.preventDefault()
  }

  if (!menu) return null
  return (
    <div ref={box} className="menu" popover="manual" role="menu" aria-label={menu.label} onKeyDown={onKeyDown}>
      {menu.items.map((item, i) =>
        item ? (
          <button
            key={i}
            role="menuitem"
            className="clip"
            onPointerMove={(event) => event.currentTarget.focus()}
            onClick={() => {
              close()
              item.run()
            }}
          >
            {item.label}
          </button>
        ) : (
          <hr key={i} />
        ),
      )}
    </div>
  )
}
