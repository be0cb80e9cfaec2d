import { version } from '../../package.json'

export const VERSION: string = version
export const GENERATOR = `Orbweaver/${VERSION}`
