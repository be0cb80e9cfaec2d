import '@fontsource-variable/inter/wght.css'
import { createRoot } from 'react-dom/client'
import './ui/theme.css'
import './ui/controls.css'
import './ui/surfaces.css'
import { App } from './app/App'
import { connect } from './app/events'

connect()
createRoot(document.getElementById('root')!).render(<App />)
