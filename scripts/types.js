// Bundles the library's types into one file.
import { build } from 'rolldown'
import { dts } from 'rolldown-plugin-dts'

await build({
  input: { orbweaver: 'src/main/api/index.ts' },
  platform: 'node',
  // Its types cannot be bundled, which is why it is among the dependencies.
  external: ['zod'],
  logLevel: 'silent',
  plugins: [dts({ dtsOnly: true })],
  output: { dir: 'out/types' },
})
